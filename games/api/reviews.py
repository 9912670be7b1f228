"""Reviews, ghosts, playing on from a lobby, and hints for practice."""

import msgspec
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from accounts.players import acting_player, current_player
from core.addresses import client_address
from core.refusals import Refusal
from games import lookup
from games.api.endpoint import answer, body, endpoint
from games.deals import pool
from games.links import origin_of
from games.play.state import game_view
from games.review import challenges, ghosts, practice, reviews
from games.tasks.reviews import queue_review


class Practice(msgspec.Struct, forbid_unknown_fields=True):
    game: str | None = None
    seed: str | None = None
    rules: str | None = None
    moves: list[str] = []


@endpoint("GET")
def review(request: HttpRequest, public_id: str) -> HttpResponse:
    game = lookup.open_game(public_id)
    if ready := reviews.stored(game):
        return answer(reviews.review_view(ready))
    if reviews.needs_task(game, client_address(request)):
        queue_review(game.pk)
    return answer({"status": "computing"}, 202)


@endpoint("GET")
def ghost(request: HttpRequest, public_id: str) -> HttpResponse:
    viewer = current_player(request)
    return answer(ghosts.ghost_view(lookup.game_for(viewer, public_id), viewer))


@endpoint("POST")
def play_now(request: HttpRequest, code: str) -> HttpResponse:
    address = client_address(request)
    game = challenges.play_now(lookup.race_by_code(code, address), acting_player(request), address)
    return answer(game_view(game, origin_of(request)), 201)


@endpoint("POST")
def hint(request: HttpRequest) -> HttpResponse:
    asked = body(request, Practice)
    if asked.game is not None and asked.seed is None and asked.rules is None:
        dealt = lookup.open_game(asked.game).deal.position
    elif asked.seed is not None and asked.game is None:
        dealt = practice.dealt_from(asked.seed, pool.parse_rules(asked.rules or "classic"))
    else:
        raise Refusal("malformed", _("Name the deal by a game, or by a seed and its rules."))
    solution = practice.advise(dealt, asked.moves, client_address(request))
    return answer({"verdict": solution.verdict, "line": [*map(str, solution.moves or ())]})
