"""Reads boards. Bans are applied here, so one that runs out needs no event to undo it."""

import datetime as dt
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Count, Q

from accounts.models import Ban, User
from games.deals import daily
from leaderboard import boards, paging
from leaderboard.ledger import DAY
from leaderboard.models import Standing

ROWS = 50
ROWS_ON_SCREEN = 10
_FIGURES = ("wins", "attempts", "time_ms", "moves", "streak", "reached_at", "game")


class Row(NamedTuple):
    rank: int
    you: bool
    name: str
    listed: bool
    wins: int
    attempts: int
    time_ms: int
    moves: int
    streak: int
    reached_at: dt.datetime
    game: str


@dataclass(frozen=True)
class View:
    """A page of a board, and the viewer's row wherever it is. A guest's is where it would be."""

    page: paging.Page[Row]
    own: Row | None

    @property
    def is_pinned(self) -> bool:
        """Whether the viewer's row is too far down to be seen, and so is shown above the page."""
        own = self.own
        if own is None or own in self.page.rows[:ROWS_ON_SCREEN]:
            return False
        return own.listed or self.page.number > 1 or own.rank > ROWS_ON_SCREEN

    @property
    def rows(self) -> list[Row]:
        rows, own = self.page.rows, self.own
        if own is None or (own.listed and not self.is_pinned):
            return rows
        at = 0 if self.is_pinned else own.rank - 1
        return [*rows[:at], own, *rows[at:]]


class Streak(NamedTuple):
    current: int
    best: int


def view(board: str, viewer: User | None, number: int = 1, size: int = ROWS) -> View:
    window = paging.window(number, size)
    ranked = Standing.objects.filter(board=board, listed=True).exclude(_banned())
    # The rows before the page are skipped in the index alone, with no join.
    shown = ranked.order_by("order").values("user")[window]
    found = Standing.objects.filter(board=board, user__in=shown).order_by("order")
    figures = found.values_list("user", "user__username", "listed", *_FIGURES)
    rows = (
        Row(rank, viewer is not None and user_id == viewer.pk, *rest)
        for rank, (user_id, *rest) in enumerate(figures, window.start + 1)
    )
    page = paging.page_of(rows, number, size)
    own = next((row for row in page.rows if row.you), None)
    return View(page, own or (_own_row(board, viewer) if viewer else None))


def _own_row(board: str, player: User) -> Row | None:
    row = Standing.objects.filter(user=player, board=board).exclude(_banned()).first()
    if row is None:
        return None
    better = Q(listed=True, order__lt=row.order)
    # Counting everyone and then the few who are banned is quicker than testing each row.
    ahead = Standing.objects.filter(better, board=board).count()
    banned = Standing.objects.filter(_banned(), board=board).aggregate(
        n=Count("user", filter=better)
    )
    figures = (getattr(row, name) for name in _FIGURES)
    return Row(ahead - banned["n"] + 1, True, player.username, row.listed, *figures)


def daily_streak(player: User) -> Streak:
    """A streak lasts until a whole UTC date has gone by without a win."""
    latest = [*boards.wins_of(daily.today()), *boards.wins_of(daily.today() - DAY)]
    rows = Standing.objects.filter(user=player, board__in=[*latest, boards.STREAKS])
    streaks = dict(rows.values_list("board", "streak"))
    current = next((streaks[board] for board in latest if board in streaks), 0)
    return Streak(current, streaks.get(boards.STREAKS, 0))


def _banned() -> Q:
    return Q(user__in=Ban.objects.active().values("user"))
