"""Hints, which store nothing. Whoever names the deal must first see that it is not live."""

from collections.abc import Sequence
from typing import TypedDict

from django.utils.translation import gettext_lazy as _

from core import limits
from core.refusals import Refusal
from games.deals import solver_pool
from games.engine import Move, Position, Rules, shuffle
from games.models import Deal
from games.play import visibility
from games.play.moves import MAX_MOVES
from games.refusals import engine_refusal
from games.shapes import MoveText, Verdict
from games.solver.solving import solve_for_player

# Practice asks for a verdict after every move, so it gets a fifth of the search that a review does.
HINT_BUDGET = 1_000_000


def dealt_from(seed: str, rules: Rules) -> Position:
    try:
        cards = shuffle(seed, rules.packs)
    except ValueError as fault:
        raise engine_refusal("bad_seed", fault) from None
    # Whatever the rules: other rules would show the same cards.
    if deal := Deal.objects.filter(seed=seed).first():
        visibility.refuse_if_live(deal)
    return Position.deal(cards, rules)


class Hint(TypedDict):
    verdict: Verdict
    line: list[MoveText]


def hint(dealt: Position, moves: Sequence[str], address: str) -> Hint:
    """Whether the position after some moves can be won, and how."""
    limits.HINTS.spend(address)
    solution = solver_pool.AWAITED.run(solve_for_player, replayed(dealt, moves), HINT_BUDGET)
    return {"verdict": solution.verdict, "line": [*map(str, solution.moves or ())]}


def replayed(dealt: Position, moves: Sequence[str]) -> Position:
    if len(moves) > MAX_MOVES:
        raise Refusal("too_long", _("A game can have at most %(max)d moves."), max=MAX_MOVES)
    try:
        return dealt.after(map(Move.parse, moves))
    except ValueError as fault:
        raise engine_refusal("illegal_move", fault) from None
