"""The boards, and a player's own games, as JSON."""

import datetime as dt
from typing import Annotated, NotRequired, TypedDict

from django.db.models import Q
from django.http import HttpRequest
from django.urls import path
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.players import current_player
from core.api import Answer, endpoint
from core.refusals import Refusal
from games.deals import pool
from games.links import origin_of
from games.models import Game, Result
from games.shapes import Kind, RulesText, Status, one_of
from leaderboard import daily_api, paging, standings
from leaderboard.lookup import board_named

GAME_ROWS = 50
_FIGURES = {
    "day": ("attempts", "time_ms", "moves"),
    "week": ("wins", "attempts", "time_ms"),
    "month": ("wins", "attempts", "time_ms"),
    "fastest": ("time_ms", "moves"),
    "streaks": ("streak",),
    "races": ("wins",),
}


class BoardRow(TypedDict):
    """It has the figures by which its board ranks."""

    rank: int
    name: str
    you: bool
    wins: NotRequired[int]
    attempts: NotRequired[int]
    time_ms: NotRequired[int]
    moves: NotRequired[int]
    streak: NotRequired[int]


class Board(TypedDict):
    """`you` is the caller's row wherever it is; a guest's is where it would be."""

    first: dt.date | None
    last: dt.date | None
    rules: RulesText | None
    standings: list[BoardRow]
    next_page: int | None
    you: BoardRow | None


class ListedGame(TypedDict):
    """A game in brief. `race` is its race's code, and `void` says that a moderator voided it."""

    id: str
    url: str
    kind: Kind
    rules: RulesText
    status: Status
    move_count: int
    cleared: int
    score: int | None
    started_at: dt.datetime
    time_ms: int | None
    daily: dt.date | None
    race: str | None
    race_outcome: Annotated[str, one_of(Result.RaceOutcome.values)] | None
    void: bool


class GameList(TypedDict):
    games: list[ListedGame]
    next_page: int | None


@endpoint("GET", query=("date", "rules", "page"))
def board(request: HttpRequest, kind: str) -> Answer[Board]:
    """A page of a board. `day`, `week` and `month` take a `date`, and `fastest` takes `rules`."""
    if kind not in _FIGURES:
        raise Refusal("not_found", _("There is no such board."), 404)
    name, about = board_named(kind, request.GET)
    view = standings.view(name, current_player(request), paging.parse_page(request.GET.get("page")))
    return Answer(
        {
            "first": about.get("first"),
            "last": about.get("last"),
            "rules": about.get("rules"),
            "standings": [_row(row, kind) for row in view.page.rows],
            "next_page": view.page.next_number,
            "you": _row(view.own, kind) if view.own else None,
        }
    )


def _row(row: standings.Row, kind: str) -> BoardRow:
    shown: BoardRow = {"rank": row.rank, "name": row.name, "you": row.you}
    for figure in _FIGURES[kind]:
        shown[figure] = getattr(row, figure)  # type: ignore[literal-required]
    return shown


@endpoint("GET", query=("rules", "status", "page"))
def own_games(request: HttpRequest) -> Answer[GameList]:
    """The caller's games, newest first, open ones included."""
    number, player = paging.parse_page(request.GET.get("page")), current_player(request)
    # A race's games exist from its countdown, but nobody sees them before the start.
    games = Game.objects.filter(Q(seat=None) | Q(started_at__lte=timezone.now()))
    if (rules := request.GET.get("rules")) is not None:
        games = games.filter(deal__rules=str(pool.parse_rules(rules)))
    if (status := request.GET.get("status")) is not None:
        if status not in Game.Status.values:
            sentence = _("A status is one of %(statuses)s.")
            raise Refusal("malformed", sentence, statuses=", ".join(Game.Status.values))
        games = games.filter(status=status)
    games = games.filter(user=player) if player else games.none()
    found = games.select_related("deal", "daily", "seat__race", "result").order_by("-pk")
    page = paging.page_of(found[paging.window(number, GAME_ROWS)], number, GAME_ROWS)
    listed = [_listed(game, origin_of(request)) for game in page.rows]
    return Answer({"games": listed, "next_page": page.next_number})


def _listed(game: Game, origin: str) -> ListedGame:
    result = getattr(game, "result", None)
    return {
        "id": game.public_id,
        "url": f"{origin}/games/{game.public_id}",
        "kind": game.kind,
        "rules": game.deal.rules,
        "status": game.status,
        "move_count": game.last_seq,
        "cleared": game.cleared,
        "score": result and result.score,
        "started_at": game.started_at,
        "time_ms": game.time_ms,
        "daily": game.daily.date if game.daily else None,
        "race": game.seat.race.code if game.seat else None,
        "race_outcome": (result and result.race_outcome) or None,
        "void": bool(result and result.voided_at),
    }


urlpatterns = [
    path("api/v1/daily/<date>", daily_api.api),
    path("api/v1/leaderboard/<kind>", board),
    path("api/v1/me/games", own_games),
]
