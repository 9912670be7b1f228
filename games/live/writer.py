"""The process's writers of moves: whatever is waiting goes into one transaction."""

import asyncio
import logging
from collections.abc import Callable, Sequence

from django.utils import timezone

from core import waiting
from core.refusals import Refusal, unavailable
from games.live import metrics, threads
from games.play import moves
from games.races import commands

logger = logging.getLogger(__name__)

# A commit costs as much as several moves, so a busy writer lets more gather before the next.
GATHER_SECONDS = 0.004

# A game that is locked is tried again after each of these, which outlast a frozen process's locks.
RETRY_SECONDS = (0.002, 0.005, 0.01, 0.02, 0.05, *[0.1] * 50)

Store = Callable[[list[moves.Judged]], Sequence[bool | None]]
Outcome = bool | Refusal | None
Waiting = tuple[moves.Judged, asyncio.Future[Outcome]]


class Writer:
    def __init__(self, store: Store, thread: threads.Threads, batch_size: int) -> None:
        self._store, self._thread, self._size = store, thread, batch_size
        self._waiting: list[Waiting] = []
        self._task: asyncio.Task[None] | None = None

    def add(self, judged: moves.Judged) -> asyncio.Future[Outcome]:
        done: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()
        self._waiting.append((judged, done))
        if not self._task or self._task.done():
            self._task = asyncio.create_task(self._drain())
        return done

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[: self._size], self._waiting[self._size :]
            with waiting.storing_moves():
                await self._commit(batch)
            if 1 < len(batch) < self._size:
                await asyncio.sleep(GATHER_SECONDS)

    async def _commit(self, batch: list[Waiting]) -> None:
        outcomes: list[Outcome]
        try:
            outcomes = [*await self._thread.run(self._store, [judged for judged, _ in batch])]
        except Refusal:
            outcomes = [unavailable() for _ in batch]
        except Exception:
            # A fault in one game must not hold up the others.
            if len(batch) > 1:
                for each in batch:
                    await self._commit([each])
                return
            logger.exception("A move could not be stored")
            outcomes = [unavailable()]
        metrics.MOVES.inc(outcomes.count(True))
        now = timezone.now()
        for (judged, done), outcome in zip(batch, outcomes, strict=True):
            if outcome is True:
                metrics.ACK_SECONDS.observe((now - judged.at).total_seconds())
            if not done.done():
                done.set_result(outcome)


# Ending a game takes a dozen statements, which other moves should not wait for.
_moves = Writer(moves.store, threads.MOVES, 500)
_endings = Writer(moves.store, threads.LAST_MOVES, 50)


async def store(judged: moves.Judged) -> bool:
    """True once the move is committed, False if its game has moved on without it."""
    writer = _moves if judged.status == "playing" else _endings
    if writer is _endings and judged.game.seat_id:
        writer = Writer(commands.store_last_move, threads.LAST_MOVES, 1)
    for pause in RETRY_SECONDS:
        outcome = await writer.add(judged)
        if isinstance(outcome, Refusal):
            raise outcome
        if outcome is not None:
            return outcome
        await asyncio.sleep(pause)
    raise unavailable()
