"""All that can still happen in a position, where that is little enough to go through."""

from collections.abc import Iterator
from typing import NamedTuple

from games.analysis.pairings import Pair
from games.engine import Position
from games.engine.cards import KING
from games.solver import allowance
from games.solver.counting import CountingGame, positions_in
from games.solver.plain import Pile, playable_slices, without_kings


class Outlook(NamedTuple):
    pairs: set[Pair]
    """Each is made in some order of play."""
    playable: set[int]
    """The cards that come free, or to the top of a pile, in some order of play."""
    most_pairs: int
    """In any one order of play."""


class _State(NamedTuple):
    shape: int
    pile: Pile
    drawn: int
    pass_number: int


def outlook_of(position: Position, budget: int) -> Outlook | None:
    """``None`` if there are more than ``budget`` states to go through."""
    rules, game = position.rules, CountingGame(position)
    pairs: set[Pair] = set()
    playable: set[int] = set()

    def removals(state: _State) -> Iterator[tuple[tuple[int, ...], _State]]:
        shape, pile = state.shape, state.pile
        takers = {KING: [0]}
        for taken, partner in game.steps(shape):
            playable.update(positions_in(taken))
            if partner:
                takers.setdefault(partner, []).append(taken)
                continue
            yield (*positions_in(taken),), state._replace(shape=shape ^ taken)
            # A free King only blocks, so taking it at once rules nothing out.
            if taken.bit_count() == 1:
                return
        for first, end, on_pass in playable_slices(rules, len(pile), *state[2:]):
            cards, rest = pile[first:end], pile[:first] + pile[end:]
            playable.update(cards)
            total = sum(game.ranks[at] for at in cards)
            for taken in takers.get(total, ()) if len(cards) == 1 or total == KING else ():
                after = _State(shape ^ taken, rest, first, on_pass if rules.passes else 1)
                yield (*positions_in(taken), *cards), after

    waste, stock = (without_kings(position, pile) for pile in (position.waste, position.stock))
    start = _State(
        game.shape, waste + stock, len(waste), position.pass_number if rules.passes else 1
    )
    made, waiting = {start: 0}, [start]
    while waiting:
        allowance.check()
        if len(made) > budget:
            return None
        for cards, after in removals(state := waiting.pop()):
            if len(cards) == 2:
                pairs.add((cards[0], cards[1]))
            if after not in made:
                made[after] = made[state] + len(cards) - 1
                waiting.append(after)
    return Outlook(pairs, playable, max(made.values()))
