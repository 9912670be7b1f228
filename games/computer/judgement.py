"""Which removal a careful player would choose, from the cards that have been face up."""

from collections import Counter
from random import Random

from games.engine import Move, Position
from games.solver.counting import ALL_OF, ONE_OF, CountingGame

# Layouts looked at in one game. It bounds what a game costs the web process.
BUDGET = 2000
LONGEST_RUN_SEEN = 6


class Thirteens:
    """Counts cards. The whole layout is face up, so which ranks the stock holds is no secret.

    Their order is, and the counting game takes no account of it.
    """

    def __init__(self, position: Position) -> None:
        self._game = CountingGame(position)
        self._known: dict[tuple[int, int], bool] = {}

    def choose(self, position: Position, removals: list[Move], random: Random) -> Move | None:
        """``None`` if each of them would lose a game that drawing on might still win."""
        size, cards = position.rules.layout.size, position.cards
        shape = position.left & ((1 << size) - 1)
        spare = Counter(cards[at].rank for at in position.stock + position.waste)
        supply = sum(ONE_OF[rank] * count for rank, count in spare.items())

        def keeps_hope(move: Move) -> bool:
            taken = sum(1 << at for at in move.positions if at < size)
            used = sum(ONE_OF[cards[at].rank] for at in move.positions if at >= size)
            return self._may_win(shape ^ taken, supply - used)

        # The pile's card goes by, but a pair in the layout will wait.
        in_turn = sorted(
            random.sample(removals, len(removals)), key=lambda m: m.positions[-1] < size
        )
        if not self._may_win(shape, supply):
            return in_turn[0]
        return next(filter(keeps_hope, in_turn), None)

    def _may_win(self, shape: int, supply: int) -> bool:
        """True too where it is past the budget."""
        if not shape:
            return True
        if (shape, supply) not in self._known:
            if len(self._known) >= BUDGET:
                return True
            self._known[shape, supply] = False
            self._known[shape, supply] = any(
                self._may_win(shape ^ step.taken, supply - ONE_OF[step.partner])
                for step in self._game.steps(shape)
                if not step.partner or supply & ALL_OF[step.partner]
            )
        return self._known[shape, supply]


class Neighbours:
    """Looks for the longest run among the cards that it can see."""

    def choose(self, position: Position, removals: list[Move], random: Random) -> Move | None:
        seen, slots = position.visible, position.rules.layout.slots
        ranks = {at: card.rank for at, card in enumerate(seen[: len(slots)]) if card}

        def run_from(at: int, left: int, depth: int) -> int:
            left &= ~(1 << at)
            fitting = position.rules.goes_on[ranks[at]] if depth else ()
            following = (
                run_from(each, left, depth - 1)
                for each, rank in ranks.items()
                if rank in fitting and left >> each & 1 and not left & slots[each].covers
            )
            return 1 + max(following, default=0)

        def worth(move: Move) -> tuple[int, int]:
            [at] = move.positions
            # Of equal runs, the one from the card that has the most beneath it.
            return run_from(at, position.left, LONGEST_RUN_SEEN), slots[at].row

        return max(random.sample(removals, len(removals)), key=worth)


def is_wasted(position: Position, move: Move) -> bool:
    """Whether it only pairs off two cards of the piles, which need not go."""
    rules = position.rules
    is_of_piles = len(move.positions) == 2 and move.positions[0] >= rules.layout.size
    return is_of_piles and not rules.clear_all
