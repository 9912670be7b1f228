"""The route that takes a game with undo, as docs/undo.md gives it."""

import msgspec
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from accounts.players import acting_player
from core.addresses import client_address
from core.refusals import Refusal
from games.api.endpoint import answer, body, endpoint
from games.deals import pool
from practice import results


class Played(msgspec.Struct, forbid_unknown_fields=True):
    rules: str
    cards: list[str]
    moves: list[str]
    account: str = ""
    """Who was logged in when it was played. A guest's games go with the browser, as at log-in."""


@endpoint("POST")
def record(request: HttpRequest) -> HttpResponse:
    asked = body(request, Played)
    if asked.account and asked.account != str(request.user.pk or ""):
        raise Refusal("other_player", _("That game waits for its own player to log in."), 409)
    results.RESULTS_PER_ADDRESS.spend(client_address(request))
    game = results.judge(pool.parse_rules(asked.rules), asked.cards, asked.moves)
    player = acting_player(request)
    results.RESULTS.spend(player.pk)
    is_new = results.record(player, game)
    tally = next(each for each in results.tallies(player) if each.rules == game.rules)
    return answer(tally._asdict(), 201 if is_new else 200)
