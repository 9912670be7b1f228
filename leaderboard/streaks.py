"""A player's streak of dailies.

A player's own day overlaps two UTC dates, so two of their days can lie a whole date apart. That
date's daily therefore keeps the streak for one more day, and is the one that they are offered.
"""

import datetime as dt
from typing import NamedTuple

from django.db.models import QuerySet

from accounts.models import User
from games.daily import attempts
from games.deals import daily
from games.deals.daily import DAY
from games.models import Result
from leaderboard import boards
from leaderboard.models import Standing

# A single day is no streak to mourn, or to be reminded of.
WORTH_TELLING = 2
END_TOLD_FOR = 30 * DAY


class Streak(NamedTuple):
    current: int
    best: int


class Outlook(NamedTuple):
    """How a streak stands on one date."""

    offered: dt.date
    """The daily to win next."""
    days: int = 0
    after_win: int = 1
    safe_until: dt.datetime | None = None
    best: int = 0
    ended: int = 0
    """The length of a streak that has ended lately, until another begins."""


def daily_streak(player: User) -> Streak:
    found = _outlook(player, daily.today())
    return Streak(found.days, found.best)


def outlook(player: User, today: dt.date) -> Outlook:
    found = _outlook(player, today)
    if found.days or found.best < WORTH_TELLING:
        return found
    lately = daily_wins(player.pk).filter(reached_at__gt=daily.end_of(today - END_TOLD_FOR))
    runs = sorted(lately.values_list("board", "streak"), key=lambda run: run[0].partition(":")[2])
    return found._replace(ended=runs[-1][1]) if runs and runs[-1][1] >= WORTH_TELLING else found


def made_by(win: Result | None) -> int:
    """The streak as a first win left it, or 0 if that came too late to count."""
    if win is None or win.date is None:
        return 0
    dates = [*boards.wins_of(win.date), *boards.wins_of(win.date + DAY)]
    rows = daily_wins(win.user_id).filter(board__in=dates, reached_at__lte=win.ended_at)
    runs = dict(rows.values_list("board", "streak"))
    return max(runs.values()) if _run_to(win.date, runs) else 0


def _outlook(player: User, today: dt.date) -> Outlook:
    dates = [today - back * DAY for back in (2, 1, 0)]
    latest = [boards.STREAKS, *(board for date in dates for board in boards.wins_of(date))]
    runs = dict(
        Standing.objects.filter(user=player, board__in=latest).values_list("board", "streak")
    )
    before, yesterday, own = (_run_to(date, runs) for date in dates)
    best = max(runs.values(), default=0)
    if before and not yesterday and not attempts.has_won(player, today - DAY):
        return Outlook(today - DAY, before, before + 1 + own, daily.end_of(today), best)
    if days := own or yesterday:
        return Outlook(today, days, days + 1, daily.end_of(today + (2 if own else 1) * DAY), best)
    return Outlook(today, best=best)


def _run_to(date: dt.date, runs: dict[str, int]) -> int:
    return next((runs[board] for board in boards.wins_of(date) if board in runs), 0)


def daily_wins(user_id: int) -> QuerySet[Standing]:
    return Standing.objects.filter(user=user_id, streak__gt=0).exclude(board=boards.STREAKS)
