"""Runs requests one at a time, so that no number of them takes the GIL from moves."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from core import waiting
from core.fair_queue import Asker, Bounds, FairQueue, NoPlace

T = TypeVar("T")

LONGEST_WAIT_SECONDS = 10
# A longer turn is likely waiting for a lock or a service, which is no reason to hold others up.
LONGEST_TURN_SECONDS = 0.25


class RequestQueue:
    def __init__(self, name: str, threads: int, bounds: Bounds) -> None:
        """A request that has ended its turn to wait for something keeps one of the ``threads``."""
        self._free_turns, self._free_threads = 1, threads
        self._executor = ThreadPoolExecutor(threads, name)
        self.waiting = FairQueue[asyncio.Future[None]](bounds)

    async def run(
        self, asker: Asker, work: Callable[[], T], has_left: Callable[[], Awaitable[object]]
    ) -> T:
        """Raises ``NoPlace`` if it was never begun, as when ``has_left`` returns first."""
        loop = asyncio.get_running_loop()
        await self._wait_for_turn(asker, has_left)
        has_turn = True

        def end_turn() -> None:
            nonlocal has_turn
            self._free_turns += has_turn
            has_turn = False
            self._call_next()

        def finish(_: object) -> None:
            timer.cancel()
            self._free_threads += 1
            end_turn()

        def call() -> T:
            waiting.end_turn.set(lambda: loop.call_soon_threadsafe(end_turn))
            return waiting.after_moves(work)

        timer = loop.call_later(LONGEST_TURN_SECONDS, end_turn)
        done = loop.run_in_executor(self._executor, call)
        done.add_done_callback(finish)
        return await asyncio.shield(done)

    async def _wait_for_turn(self, asker: Asker, has_left: Callable[[], Awaitable[object]]) -> None:
        called: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.waiting.add(asker, called)
        self._call_next()
        if called.done():
            return
        leaving = asyncio.ensure_future(has_left())
        try:
            either: list[asyncio.Future[Any]] = [called, leaving]
            await asyncio.wait(either, timeout=LONGEST_WAIT_SECONDS, return_when="FIRST_COMPLETED")
        except asyncio.CancelledError:
            if called.done():
                self._free_turns += 1
                self._free_threads += 1
                self._call_next()
            raise
        finally:
            leaving.cancel()
            if not called.done():
                self.waiting.remove(asker, called)
        if not called.done():
            raise NoPlace

    def _call_next(self) -> None:
        while self.waiting and self._free_turns and self._free_threads:
            self._free_turns -= 1
            self._free_threads -= 1
            self.waiting.pop().set_result(None)
