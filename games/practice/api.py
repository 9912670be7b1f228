"""The routes that give a hint, and take a game with undo."""

from typing import TypedDict

import msgspec
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts import guests
from accounts.players import acting_player
from core.addresses import client_address
from core.api import Answer, Body, endpoint
from core.refusals import Refusal
from games import lookup
from games.deals import pool
from games.practice import hints, results
from games.shapes import CardText, MoveText, RulesText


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


class PracticePosition(msgspec.Struct, forbid_unknown_fields=True):
    """A deal, by its `game` or by its `seed` and `rules`, and the `moves` so far."""

    game: str | None = None
    seed: str | None = None
    rules: RulesText | None = None
    moves: list[MoveText] = []


@endpoint("POST")
def hint(request: HttpRequest, sent: Body[PracticePosition]) -> Answer[hints.Hint]:
    """Whether a position of a deal that is not live can be won, and how."""
    asked = sent.read()
    if asked.game is not None and asked.seed is None and asked.rules is None:
        dealt = lookup.open_game(asked.game).deal.position
    elif asked.seed is not None and asked.game is None:
        dealt = hints.dealt_from(asked.seed, pool.parse_rules(asked.rules or "classic"))
    else:
        raise Refusal("malformed", _("Name the deal by a game, or by a seed and its rules."))
    return Answer(hints.hint(dealt, asked.moves, client_address(request)))
