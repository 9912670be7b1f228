"""Has a busy event loop wake in bursts.

Every query gives up the interpreter's lock several times. A loop that wakes for each frame takes
the lock each time, and a transaction of twenty queries then lasts many times longer than its work.
"""

import asyncio
import time
from typing import Any

# The loop wakes at most once in this long, at a thousand frames a second or more. With fewer
# frames the time shrinks in proportion, so a quiet site does not wait.
LONGEST_REST = 0.01
BUSY_FRAMES = 1000


class Pacer:
    def __init__(self) -> None:
        self.frames = 0
        self._interval = self._woke_at = 0.0

    def pace(self, loop: asyncio.AbstractEventLoop) -> None:
        selector: Any = vars(loop)["_selector"]
        self._select, selector.select = selector.select, self._rest_and_select
        self._adjust(loop)

    def _adjust(self, loop: asyncio.AbstractEventLoop) -> None:
        self._interval, self.frames = LONGEST_REST * min(1, self.frames / BUSY_FRAMES), 0
        loop.call_later(1, self._adjust, loop)

    def _rest_and_select(self, timeout: float | None) -> Any:
        if timeout == 0:  # The loop has work ready.
            return self._select(0)
        rest = self._woke_at + self._interval - time.monotonic()
        if rest > 0:
            time.sleep(rest)
            timeout = timeout and max(0, timeout - rest)
        ready = self._select(timeout)
        self._woke_at = time.monotonic()
        return ready


PACER = Pacer()
