"""Where a chart's marks go, in a box 100 wide and 100 high whose origin is at the top left."""

from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

from games.clock import clock

ROLLING = 20
BARS = 30
_MIN_SLOTS = 10
_TOPS = (1, 2, 4, 6, 10, 20, 40, 60, 100, 200, 400)
_TOPS_MS = [1000 * seconds for seconds in (10, 30, 60, 120, 180, 240, 360, 600, 1200, 1800, 3600)]


@dataclass(frozen=True)
class RateChart:
    points: str
    games: int
    first: int
    last: int
    ticks: tuple[int, int, int] = (100, 50, 0)


class Bar(NamedTuple):
    x: float
    y: float
    height: float
    time_ms: int


@dataclass(frozen=True)
class TimeChart:
    bars: list[Bar]
    width: float
    ticks_ms: tuple[int, int, int]
    typical_y: float

    @property
    def times(self) -> list[str]:
        return [clock(bar.time_ms) for bar in self.bars]


@dataclass(frozen=True)
class Trend:
    points: str
    ticks: tuple[float, float, float]
    first: float
    last: float


def trend(values: list[float]) -> Trend | None:
    """The latest, oldest first. One that is far above the rest is cut off at the top."""
    if len(values := values[-BARS:]) < 2:
        return None
    needed = min(max(values), 3 * max(1, median(values)))
    top = next((top for top in _TOPS if top >= needed), _TOPS[-1])
    step = 100 / (len(values) - 1)
    points = (
        f"{at * step:.1f},{100 - min(100, 100 * each / top):.1f}" for at, each in enumerate(values)
    )
    return Trend(" ".join(points), (top, top / 2, 0), values[0], values[-1])


def percent(won: int, games: int) -> int:
    """A win rate as every page shows it. Halves round up, and only all or none is 100 or 0."""
    rounded = (200 * won + games) // (2 * games)
    return min(max(rounded, 1), 99) if 0 < won < games else rounded


def rate_chart(wins: list[bool]) -> RateChart | None:
    """After each game, oldest first, the share won of it and those just before it."""
    if len(wins) < 2:
        return None
    recent = [wins[max(0, end - ROLLING) : end] for end in range(1, len(wins) + 1)]
    rates = [percent(sum(games), len(games)) for games in recent]
    if len(wins) >= 2 * ROLLING:
        rates = rates[ROLLING - 1 :]  # The first few swing wildly, being shares of so few games.
    step = 100 / (len(rates) - 1)
    points = " ".join(f"{at * step:.1f},{100 - rate:.1f}" for at, rate in enumerate(rates))
    return RateChart(points, len(rates), rates[0], rates[-1])


def time_chart(times_ms: list[int], typical_ms: int) -> TimeChart:
    """The latest wins, oldest first. A game left open overnight is cut off at the top."""
    times_ms = times_ms[-BARS:]
    needed = min(max(times_ms), 3 * typical_ms)
    top = next((top for top in _TOPS_MS if top >= needed), _TOPS_MS[-1])
    slot = 100 / max(len(times_ms), _MIN_SLOTS)

    def height(time_ms: int) -> float:
        return round(min(100, max(1, 100 * time_ms / top)), 1)

    bars = [
        Bar(round((at + 0.15) * slot, 2), round(100 - height(time), 1), height(time), time)
        for at, time in enumerate(times_ms)
    ]
    return TimeChart(bars, round(0.7 * slot, 2), (top, top // 2, 0), 100 - height(typical_ms))
