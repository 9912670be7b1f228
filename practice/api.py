"""The route that takes a game with undo, as docs/undo.md gives it."""

from typing import TypedDict

import msgspec
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts import guests
from accounts.players import acting_player
from core.addresses import client_address
from core.refusals import Refusal
from games.api.endpoint import Answer, Body, endpoint
from games.deals import pool
from games.shapes import CardText, MoveText, RulesText
from practice import results


class GameWithUndo(msgspec.Struct, forbid_unknown_fields=True):
    rules: RulesText
    cards: list[CardText]
    moves: list[MoveText]
    account: str | None = None
    """The id of the account that played it, or an empty string for a guest."""


class UndoTally(TypedDict):
    rules: RulesText
    played: int
    won: int


@endpoint("POST", statuses=(201, 200))
def record(request: HttpRequest, sent: Body[GameWithUndo]) -> Answer[UndoTally]:
    """Count a game played with undo. A deal counts once, however often it is sent."""
    asked = sent.read()
    is_claimed = asked.account == "" and request.session.get(guests.ANSWER_KEY) == guests.MINE
    if asked.account not in (None, str(request.user.pk or "")) and not is_claimed:
        raise Refusal("other_player", _("That game waits for its own player."), 409)
    results.RESULTS_PER_ADDRESS.spend(client_address(request))
    game = results.judge(pool.parse_rules(asked.rules), asked.cards, asked.moves)
    player = acting_player(request)
    results.RESULTS.spend(player.pk)
    is_new = results.record(player, game)
    tally = next(each for each in results.tallies(player) if each.rules == game.rules)
    return Answer(
        UndoTally(rules=tally.rules, played=tally.played, won=tally.won), 201 if is_new else 200
    )
