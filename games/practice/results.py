"""Records games with undo. A deal counts once, and a win is never taken back."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from django.db import transaction
from django.db.models import Count, Q
from django.utils.translation import gettext_lazy as _

from accounts.locks import lock_players
from accounts.models import User
from core.limits import MINUTE, Limit
from core.refusals import Refusal
from games import hooks
from games.engine import Card, Position, Rules
from games.practice.hints import replayed
from games.practice.models import UndoCount, UndoGame

_TOO_MANY = _("That is a lot of results at once. The rest will be sent later.")
RESULTS = Limit("undo-results", 200, 10 * MINUTE, _TOO_MANY)
RESULTS_PER_ADDRESS = Limit("address-undo-results", 2000, 10 * MINUTE, _TOO_MANY)
# So a player's games take some 3 MB at most.
MOST_GAMES_KEPT, MOST_MOVES_KEPT = 2000, 250


class Tally(NamedTuple):
    rules: str
    played: int
    won: int


def judge(rules: Rules, cards: Sequence[str], moves: Sequence[str]) -> UndoGame:
    """Replay a game, and give it as a row that has no player yet."""
    try:
        dealt = Position.deal([*map(Card.parse, cards)], rules)
    except ValueError:
        raise Refusal("bad_deck", _("Those cards are not a whole deal for these rules.")) from None
    if not moves:
        raise Refusal("malformed", _("A game counts once it has a move."))
    won = replayed(dealt, moves).is_won
    deck = " ".join(map(str, dealt.cards))
    return UndoGame(rules=str(rules), cards=deck, moves=" ".join(moves), won=won)


@transaction.atomic
def record(player: User, game: UndoGame) -> bool:
    """Whether the deal is new to the player."""
    lock_players(player.pk)
    moves = game.moves if game.moves.count(" ") < MOST_MOVES_KEPT else ""
    stored, is_new = UndoGame.objects.get_or_create(
        user=player,
        rules=game.rules,
        cards=game.cards,
        defaults={"moves": moves, "won": game.won, "recorded_at": game.recorded_at},
    )
    if game.won and not stored.won:
        UndoGame.objects.filter(pk=stored.pk).update(won=True, moves=moves)
    if is_new:
        keep_within_bounds(player)
    hooks.figures_changed([player.pk])
    return is_new


def keep_within_bounds(player: User) -> None:
    """For a locked player. The oldest games become mere counts, a few at a time."""
    own = UndoGame.objects.filter(user=player).order_by("-pk")
    old = list(own.values_list("pk", "rules", "won")[MOST_GAMES_KEPT : MOST_GAMES_KEPT + 10])
    for _pk, rules, won in old:
        add_to_count(player, rules, 1, won)
    if old:
        own.filter(pk__in=[pk for pk, *_ in old]).delete()


def add_to_count(player: User, rules: str, played: int, won: int) -> None:
    count = UndoCount.objects.get_or_create(user=player, rules=rules)[0]
    count.played, count.won = count.played + played, count.won + won
    count.save()


def tallies(player: User) -> list[Tally]:
    """By rule set, the most played first."""
    rows = UndoGame.objects.filter(user=player.pk).values_list("rules")
    counted = rows.annotate(played=Count("pk"), wins=Count("pk", filter=Q(won=True)))
    older = UndoCount.objects.filter(user=player.pk).values_list("rules", "played", "won")
    played, won = Counter[str](), Counter[str]()
    for rules, games, wins in counted.union(older, all=True):
        played[rules] += games
        won[rules] += wins
    return [
        Tally(rules, played[rules], won[rules])
        for rules in sorted(played, key=lambda rules: (-played[rules], rules))
    ]
