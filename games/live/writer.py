"""The process's writer of moves: whatever is waiting goes into one transaction."""

import asyncio
import logging

from django.utils import timezone

from core.refusals import Refusal, unavailable
from games.live import metrics, threads
from games.play import moves

logger = logging.getLogger(__name__)

MAX_BATCH_SIZE = 500

Waiting = tuple[moves.Judged, asyncio.Future[bool | None]]


class Writer:
    def __init__(self) -> None:
        self._waiting: list[Waiting] = []
        self._task: asyncio.Task[None] | None = None

    async def store(self, judged: moves.Judged) -> bool:
        """True once the move is committed, False if its game has moved on without it."""
        done: asyncio.Future[bool | None] = asyncio.get_running_loop().create_future()
        if judged.status == "playing":
            self._waiting.append((judged, done))
            self._task = self._task or asyncio.create_task(self._drain())
        else:
            # Ending a game takes twenty queries, which a batch should not wait for.
            await self._commit([(judged, done)], threads.ENDINGS)
        stored = await done
        if stored is None:
            raise unavailable()
        return stored

    async def _drain(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = (
                    self._waiting[:MAX_BATCH_SIZE],
                    self._waiting[MAX_BATCH_SIZE:],
                )
                await self._commit(batch, threads.MOVES)
        finally:
            self._task = None

    async def _commit(self, batch: list[Waiting], lane: threads.Threads) -> None:
        outcomes: list[bool | None] = [None] * len(batch)
        try:
            outcomes = [*await lane.run(moves.store, [judged for judged, _ in batch])]
        except Refusal:
            pass
        except Exception:
            # A fault in one game must not hold up the others.
            if len(batch) > 1:
                for waiting in batch:
                    await self._commit([waiting], lane)
                return
            logger.exception("A move could not be stored")
        metrics.MOVES.inc(outcomes.count(True))
        now = timezone.now()
        for (judged, done), outcome in zip(batch, outcomes, strict=True):
            if outcome:
                metrics.ACK_SECONDS.observe((now - judged.at).total_seconds())
            if not done.done():
                done.set_result(outcome)
