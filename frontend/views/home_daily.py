"""The front page's panel of the daily."""

import datetime as dt
from typing import Any, NamedTuple

from accounts.models import User
from frontend.overview import Overview
from games.daily import attempts
from games.deals import daily
from games.deals.daily import DAY
from games.play.finish import MILLISECOND
from leaderboard import boards, standings, streaks
from leaderboard.models import Standing

DAYS_SHOWN = 7
SHOWN_AS = {"kept": "won", "late": "tried"}


class Daily(NamedTuple):
    date: dt.date
    week: tuple[tuple[dt.date, str], ...]
    """The days up to this one, each marked ``won``, ``tried`` or not at all."""
    streak: streaks.Outlook
    mark: str
    """Of the daily that is offered."""
    win: standings.Row | None = None

    @property
    def offers_yesterday(self) -> bool:
        return self.streak.offered < self.date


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
    shown = {date: SHOWN_AS.get(mark, mark) for date, mark in marks.items()}

    def on(date: dt.date) -> Daily:
        days = (date - back * DAY for back in reversed(range(DAYS_SHOWN)))
        streak = streaks.outlook(player, date) if player else streaks.Outlook(date)
        week = tuple((day, shown.get(day, "")) for day in days)
        return Daily(date, week, streak, shown.get(streak.offered, ""))

    is_won = player and marks.get(today) == "won"
    standing = standings.standing_of(boards.day(today), player) if player and is_won else None
    return on(today), on(today + DAY), standing
