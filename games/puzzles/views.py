"""The routes of docs/programmers/api.md, and the page."""

from typing import Any, Literal

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import ensure_csrf_cookie

from accounts import bans
from accounts.players import acting_player, current_player, personal_page
from core.addresses import client_address
from core.api import Answer, Body, endpoint
from games.deals import pool
from games.engine import Rules
from games.links import origin_of
from games.puzzles import attempts, losses, payloads
from games.puzzles.models import Attempt
from games.puzzles.shapes import JudgedAttempt, PuzzleStanding, PuzzleView
from games.rule_sets.table_rules import rules_context
from games.shapes import MoveText, RulesText


class NextPuzzle(msgspec.Struct, forbid_unknown_fields=True):
    mode: Literal["rated", "streak", "mistakes"] = "rated"
    rules: RulesText = "classic"


class PuzzleMoves(msgspec.Struct, forbid_unknown_fields=True):
    """All the moves after the puzzle's own. A `retry` follows an ending, and is not rated."""

    moves: list[MoveText] = []
    give_up: bool = False
    retry: bool = False


@endpoint("POST", statuses=(201, 200))
def next_puzzle(request: HttpRequest, sent: Body[NextPuzzle]) -> Answer[PuzzleView]:
    """The caller's next puzzle, or the one that is open."""
    asked = sent.read()
    pool.refuse_unless_classic(asked.rules)
    player = acting_player(request)
    attempt, is_new = attempts.next_for(player, asked.mode, client_address(request))
    view = payloads.puzzle_view(attempt.puzzle, attempt, player, origin_of(request))
    return Answer(view, 201 if is_new else 200)


@endpoint("GET")
def puzzle(request: HttpRequest, public_id: str) -> Answer[PuzzleView]:
    """A puzzle, with the caller's latest attempt."""
    return Answer(_as_seen(request, public_id))


@endpoint("POST")
def moves(request: HttpRequest, public_id: str, sent: Body[PuzzleMoves]) -> Answer[JudgedAttempt]:
    """Judge the whole attempt so far. It is harmless to repeat."""
    asked, address = sent.read(), client_address(request)
    found = attempts.find(public_id, current_player(request))
    player = acting_player(request)
    if asked.retry:
        judged = attempts.retry(player, found, asked.moves, address)
        view = payloads.verdict_view(found, judged, asked.give_up)
    else:
        view = payloads.attempt_view(
            *attempts.play(player, found, asked.moves, address, asked.give_up)
        )
    has_ended = view["status"] != Attempt.Status.PLAYING
    return Answer({**view, "player": payloads.standing(player) if has_ended else None})


@personal_page
@ensure_csrf_cookie
def page(request: HttpRequest, mode: str = "rated") -> HttpResponse:
    """It starts nothing: its script asks for the next puzzle."""
    player = current_player(request)
    waiting = losses.study_own(player) if player and mode == Attempt.Mode.MISTAKES else 0
    return _table(request, mode, payloads.standing(player), waiting=waiting)


@personal_page
@ensure_csrf_cookie
def shared_page(request: HttpRequest, public_id: str) -> HttpResponse:
    view = _as_seen(request, public_id)
    return _table(request, view["mode"], view["player"], puzzle=view)


def _as_seen(request: HttpRequest, public_id: str) -> PuzzleView:
    viewer = current_player(request)
    found = attempts.find(public_id, viewer)
    attempt = attempts.latest(viewer, found) if viewer else None
    return payloads.puzzle_view(found, attempt, viewer, origin_of(request))


def _table(request: HttpRequest, mode: str, player: PuzzleStanding, **more: Any) -> HttpResponse:
    ban = (viewer := current_player(request)) and bans.active_ban(viewer)
    data = {"mode": mode, "player": player, "puzzle": None, "waiting": 0, **more}
    data["ban"] = ban and bans.refusal(ban).message
    return render(request, "puzzles/puzzle.html", {**rules_context(Rules()), "page": data})
