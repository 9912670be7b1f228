"""The front page's panel of the daily."""

import datetime as dt
from typing import Any, NamedTuple

from accounts.models import User
from games.daily import attempts
from games.deals import daily
from games.play.finish import MILLISECOND
from leaderboard import boards, standings
from leaderboard.ledger import DAY

DAYS_SHOWN = 7


class Daily(NamedTuple):
    date: dt.date
    week: list[tuple[dt.date, str]]
    """The days up to this one, each marked ``won``, ``tried`` or not at all."""
    streak: int
    mark: str
    win: standings.Row | None = None


def dailies(player: User | None) -> dict[str, Any]:
    """Tomorrow's too, so that a page left open turns at midnight with no request."""
    ms_left, today = daily.time_left() // MILLISECOND, daily.today()
    marks = attempts.marks(player, today - (DAYS_SHOWN - 1) * DAY, today) if player else {}
    streak = standings.daily_streak(player).current if player and "won" in marks.values() else 0
    is_won = marks.get(today) == "won"
    win = standings.view(boards.day(today), player, size=1).own if is_won else None

    def week_to(date: dt.date) -> list[tuple[dt.date, str]]:
        days = (date - back * DAY for back in reversed(range(DAYS_SHOWN)))
        return [(day, marks.get(day, "").replace("late", "tried")) for day in days]

    return {
        "today": Daily(today, week_to(today), streak, marks.get(today, ""), win),
        "tomorrow": Daily(today + DAY, week_to(today + DAY), streak if is_won else 0, ""),
        "ms_left": ms_left,
    }
