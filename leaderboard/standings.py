"""Reads boards. Bans are applied here, so one that runs out needs no event to undo it."""

import datetime as dt
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple
from urllib.parse import quote

from django.db.models import Q, QuerySet

from accounts.models import Ban, User
from core import caching
from leaderboard import paging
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
    path: str = ""
    """Of the player's page, if the viewer can open it."""


@dataclass(frozen=True)
class View:
    """A page of a board, and the viewer's row wherever it is. A guest's is where it would be."""

    page: paging.Page[Row]
    own: Row | None

    @property
    def size(self) -> int | None:
        """Of the whole board, if that is this page."""
        return len(self.page.rows) if self.page.number == 1 and not self.page.has_next else None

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


def view(board: str, viewer: User | None, number: int = 1, size: int = ROWS) -> View:
    window = paging.window(number, size)
    if number == 1:
        figures = _rows().filter(board=board, listed=True).exclude(_banned())[window]
    else:
        # The rows before the page are skipped in the index alone, with no join.
        listed = Standing.objects.filter(board=board, listed=True).exclude(_banned())
        shown = listed.order_by("order").values("user")[window]
        figures = _rows().filter(board=board, user__in=shown)
    rows = (
        _linked(Row(rank, viewer is not None and user_id == viewer.pk, *rest), is_private)
        for rank, (user_id, is_private, *rest) in enumerate(figures, window.start + 1)
    )
    page = paging.page_of(rows, number, size)
    own = next((row for row in page.rows if row.you), None)
    return View(page, own or (own_row(board, viewer) if viewer else None))


def size_of(board: str) -> int:
    return _count(board)


@cache
def _rows() -> QuerySet[Standing, tuple[Any, ...]]:
    figures = ("user", "user__is_private", "user__username", "listed", *_FIGURES)
    return Standing.objects.order_by("order").values_list(*figures)


def _count(board: str, **which: str) -> int:
    def count() -> int:
        # Counting everyone and then the few who are banned is quicker than testing each row.
        rows = Standing.objects.filter(board=board, listed=True, **which)
        if (everyone := rows.count()) and (banned := _banned_ids()):
            return everyone - rows.filter(user__in=banned).count()
        return everyone

    return caching.count((board, *which.items()), count, size=int)


def _banned_ids() -> QuerySet[Ban, int]:
    return Ban.objects.active().values_list("user", flat=True)


def among(board: str, entrants: Mapping[int, tuple[str, str]], viewer: User) -> View:
    """A board among a few players, guests too. Each one's id gives their name there, and page."""
    found = Standing.objects.filter(board=board, user__in=entrants).order_by("order")
    rows = [
        Row(rank, user_id == viewer.pk, entrants[user_id][0], True, *rest)._replace(
            path=entrants[user_id][1]
        )
        for rank, (user_id, *rest) in enumerate(found.values_list("user", *_FIGURES), 1)
    ]
    return View(paging.Page(rows, 1, False), next((row for row in rows if row.you), None))


def _linked(row: Row, is_private: bool) -> Row:
    """A private player is ranked like any other, but the row leads to no profile and no game."""
    if is_private:
        return row._replace(game="")
    return row._replace(path=profile_path(row.name))


def profile_path(name: str) -> str:
    return f"/players/{quote(name, safe='')}"


def own_row(board: str, player: User) -> Row | None:
    row = Standing.objects.filter(user=player, board=board).exclude(_banned()).first()
    return ranked(row, player) if row else None


def standing_of(board: str, player: User) -> Standing | None:
    return Standing.objects.filter(user=player, board=board).first()


def ranked(row: Standing, player: User) -> Row:
    """The row of a player who is not banned, with its place."""
    rank = _count(row.board, order__lt=row.order) + 1
    figures = (getattr(row, name) for name in _FIGURES)
    return _linked(Row(rank, True, player.username, row.listed, *figures), player.is_private)


def _banned() -> Q:
    return Q(user__in=Ban.objects.active().values("user"))
