"""Who am I, and games alone."""

import msgspec
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.utils.translation import gettext_lazy as _

from accounts.players import acting_player, current_player
from core.addresses import client_address
from core.refusals import Refusal
from games import lookup
from games.api.endpoint import answer, body, endpoint
from games.deals import daily, pool
from games.engine import Rules
from games.links import origin_of
from games.models import Game
from games.play import start
from games.play.state import game_view
from games.review import challenges, ghosts


class NewGame(msgspec.Struct, forbid_unknown_fields=True):
    rules: str | None = None
    winnable: bool | None = None
    daily: str | None = None
    challenge: str | None = None
    pace: str | None = None


@endpoint("GET")
def me(request: HttpRequest) -> HttpResponse:
    get_token(request)
    player = current_player(request)
    if player is None:
        return answer({"name": None, "guest": True})
    return answer({"name": player.username, "guest": player.is_guest})


@endpoint("POST")
def new_game(request: HttpRequest) -> HttpResponse:
    asked, address, created = body(request, NewGame), client_address(request), True
    fresh = asked.rules is not None or asked.winnable is not None or asked.pace is not None
    if fresh + (asked.daily is not None) + (asked.challenge is not None) > 1:
        raise Refusal("malformed", _("Ask for one thing: a fresh deal, a daily or a challenge."))
    if asked.daily is not None:
        date = daily.parse_date(asked.daily)
        game, created = start.start_daily(acting_player(request), date, address)
    elif asked.challenge is not None:
        game = challenges.start_challenge(acting_player(request), asked.challenge, address)
    else:
        rules = pool.parse_rules("classic" if asked.rules is None else asked.rules)
        game = _start_fresh(request, rules, asked)
    return answer(game_view(game, origin_of(request)), 201 if created else 200)


def _start_fresh(request: HttpRequest, rules: Rules, asked: NewGame) -> Game:
    address, winnable = client_address(request), asked.winnable is not False
    if asked.pace is None:
        return start.start_solo(acting_player(request), rules, address, winnable)
    if not winnable:
        raise Refusal("malformed", _("The computer is raced only on winnable deals."))
    return ghosts.start_against_computer(acting_player(request), rules, asked.pace, address)


@endpoint("GET")
def game(request: HttpRequest, public_id: str) -> HttpResponse:
    found = lookup.game_for(current_player(request), public_id)
    return answer(game_view(found, origin_of(request)))
