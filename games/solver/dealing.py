"""Fresh deals that are proved winnable, and for dailies graded by how easy they are."""

from collections import Counter
from random import Random
from time import thread_time
from typing import Literal, NamedTuple

from games.engine import RULE_SETS, Move, Position, Rules, new_seed, shuffle
from games.engine.cards import KING
from games.solver import allowance
from games.solver.compiled import is_compiled
from games.solver.counting import ALL_OF, ONE_OF, CountingGame, Step, is_counting_game, positions_in
from games.solver.plain import solve_plainly
from games.solver.plain_runs import solve_runs_plainly
from games.solver.solving import solve

MAX_CPU_SECONDS = 10

# Another shuffle is cheaper than a long search.
_BUDGET = 200_000
_PLAIN_BUDGET = 150
_PLAIN_RUNS_BUDGET = 5_000

# The least ease of each grade, easiest first. Each holds about a sixth of winnable deals.
MIN_EASE = (0.92, 0.76, 0.6, 0.42, 0.24, 0.0)
_DIFFICULTIES: tuple[Literal["easy", "medium", "hard"], ...] = ("easy", "medium", "hard")
PLAYOUTS = 200


class NoDealFound(Exception):
    """No shuffle was proved winnable in the work allowed."""


class Dealt(NamedTuple):
    seed: str
    moves: tuple[Move, ...]


class GradedDeal(NamedTuple):
    seed: str
    moves: tuple[Move, ...]
    ease: float


def winnable_deal(rules: Rules) -> Dealt:
    """Shuffle until a deal is proved winnable, or raise ``NoDealFound``. It never compiles."""
    compiled = not is_counting_game(rules) and is_compiled()
    deadline = thread_time() + MAX_CPU_SECONDS
    while thread_time() < deadline:
        allowance.check()
        seed = new_seed()
        position = Position.deal(shuffle(seed, rules.packs), rules)
        if compiled or is_counting_game(rules):
            solution = solve(position, budget=_BUDGET)
        elif rules.matching == "neighbours":
            solution = solve_runs_plainly(position, _PLAIN_RUNS_BUDGET)
        else:
            solution = solve_plainly(position, _PLAIN_BUDGET)
        if solution.moves is not None:
            return Dealt(seed, solution.moves)
    raise NoDealFound(f"No winnable deal turned up under the {rules} rules.")


def graded_deal(grade: int) -> GradedDeal:
    """A winnable classic deal of a grade from 0, the easiest, to 5."""
    if grade not in range(len(MIN_EASE)):
        raise ValueError(f"A grade is from 0 to {len(MIN_EASE) - 1}, not {grade}.")
    classic = RULE_SETS["classic"]
    while True:
        seed, moves = winnable_deal(classic)
        ease = measure_ease(Position.deal(shuffle(seed), classic), Random(seed))
        if _grade(ease) == grade:
            return GradedDeal(seed, moves, ease)


def difficulty(ease: float) -> Literal["easy", "medium", "hard"]:
    return _DIFFICULTIES[_grade(ease) // 2]


def _grade(ease: float) -> int:
    return sum(ease < least for least in MIN_EASE)


def measure_ease(position: Position, random: Random) -> float:
    """The share of playouts won by ``pyramid-first`` and ``count-first``, with random ties."""
    game = CountingGame(position)
    held = Counter(game.ranks[at] for at in positions_in(game.shape))
    spare = Counter(game.ranks[at] for at in position.stock + position.waste)
    shortfall = [held[rank] - spare[KING - rank] for rank in range(KING + 1)]
    # Pyramid-first is count-first for a player who thinks that the stock covers nothing.
    always_short = [len(game.ranks)] * (KING + 1)
    wins = sum(
        _wins(game, list(shortfall if playout % 2 else always_short), random)
        for playout in range(PLAYOUTS)
    )
    return wins / PLAYOUTS


def _wins(game: CountingGame, shortfall: list[int], random: Random) -> bool:
    """``shortfall`` is how many more pairs of each rank to look for inside the pyramid."""
    shape, supply, ranks = game.shape, game.supply, game.ranks
    while shape:
        choices: list[list[Step]] = [[], [], [], []]
        needed, covered, inside, from_stock = choices
        for step in game.steps(shape):
            short = shortfall[ranks[step.taken.bit_length() - 1]] > 0
            if not step.partner:
                (needed if short else inside).append(step)
            elif supply & ALL_OF[step.partner]:
                (from_stock if short else covered).append(step)
        if not any(choices):
            return False
        taken, partner = random.choice(needed or covered or inside or from_stock)
        if not partner:
            rank = ranks[taken.bit_length() - 1]
            shortfall[rank] -= 1
            shortfall[KING - rank] -= 1
        shape, supply = shape ^ taken, supply - ONE_OF[partner]
    return True
