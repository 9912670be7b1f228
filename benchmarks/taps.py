"""What each tap costs a page's main thread, read from Chromium's trace."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

from playwright.async_api import Page

Event = dict[str, Any]


class Tap(NamedTuple):
    ms: float
    """CPU time of the tap's task, the next frame's, and any between. Waiting is left out."""
    script_ms: float
    painted: bool
    """Whether that frame painted anything."""


@asynccontextmanager
async def recorded(page: Page, slowdown: float) -> AsyncIterator[list[Tap]]:
    """The list is filled as the block ends."""
    devtools = await page.context.new_cdp_session(page)
    events: list[Event] = []
    taps: list[Tap] = []
    complete = asyncio.Event()
    devtools.on("Tracing.dataCollected", lambda chunk: events.extend(chunk["value"]))
    devtools.on("Tracing.tracingComplete", lambda _: complete.set())
    categories = "-*,devtools.timeline,disabled-by-default-devtools.timeline"
    await devtools.send("Tracing.start", {"categories": categories})
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    yield taps
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    await devtools.send("Tracing.end")
    await complete.wait()
    taps += _taps_in(sorted((each for each in events if "dur" in each), key=_start))


def _taps_in(events: list[Event]) -> Iterator[Tap]:
    for click in events:
        if click["name"] != "EventDispatch" or click["args"]["data"]["type"] != "click":
            continue
        thread = (each for each in events if each["tid"] == click["tid"])
        later = [each for each in thread if _end(each) > _start(click)]
        frame = next(each for each in later if each["name"] == "Commit")
        work = [each for each in later if _start(each) <= _start(frame)]
        ms = sum(each.get("tdur", 0) for each in work if each["name"] == "RunTask") / 1000
        yield Tap(ms, click.get("tdur", 0) / 1000, any(each["name"] == "Paint" for each in work))


def _start(event: Event) -> float:
    return float(event["ts"])


def _end(event: Event) -> float:
    return float(event["ts"] + event["dur"])
