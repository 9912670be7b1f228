"""The front page's panel of the daily."""

import datetime as dt
from typing import Any, NamedTuple

from accounts.models import User
from frontend.overview import Overview
from games.daily import attempts
from games.deals import daily
from games.play.finish import MILLISECOND
from leaderboard import boards, standings
from leaderboard.ledger import DAY
from leaderboard.models import Standing

DAYS_SHOWN = 7


class Daily(NamedTuple):
    date: dt.date
    week: tuple[tuple[dt.date, str], ...]
    """The days up to this one, each marked ``won``, ``tried`` or not at all."""
    streak: int
    mark: str
    win: standings.Row | None = None


def dailies(player: User | None, overview: Overview) -> dict[str, Any]:
    """Tomorrow's too, so that a page left open turns at midnight with no request."""
    ms_left = daily.time_left() // MILLISECOND
    today, tomorrow, standing = overview.cached(
        _days, player if overview.has_played else None, daily.today()
    )
    if player and standing and not overview.is_banned:
        today = today._replace(win=standings.ranked(standing, player))
    return {"today": today, "tomorrow": tomorrow, "ms_left": ms_left}


def _days(player: User | None, today: dt.date) -> tuple[Daily, Daily, Standing | None]:
    marks = attempts.marks(player, today - (DAYS_SHOWN - 1) * DAY, today) if player else {}
    streak = standings.daily_streak(player).current if player and "won" in marks.values() else 0
    is_won = marks.get(today) == "won"

    def week_to(date: dt.date) -> tuple[tuple[dt.date, str], ...]:
        days = (date - back * DAY for back in reversed(range(DAYS_SHOWN)))
        return tuple((day, marks.get(day, "").replace("late", "tried")) for day in days)

    return (
        Daily(today, week_to(today), streak, marks.get(today, "")),
        Daily(today + DAY, week_to(today + DAY), streak if is_won else 0, ""),
        standings.standing_of(boards.day(today), player) if player and is_won else None,
    )
