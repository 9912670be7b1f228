"""The search of Tri-Peaks and Golf, held to searches that cut nothing."""

from random import Random

import pytest

from games.engine import Position, Rules, shuffle
from games.engine.layout import Layout
from games.engine.move import DRAW
from games.solver import solve, win_rate
from games.solver.parallel import map_in_order
from games.solver.plain_runs import solve_runs_plainly
from games.solver.solving import solve_for_player

COUSINS = ["tri-peaks", "golf", "golf,queen-on-king", "golf,wrap"]


def dealt(name, number):
    return Position.deal(shuffle(f"{number:064x}"), Rules.parse(name))


def fewest_moves(start):
    """Breadth first, through the engine."""
    level, moves = [start], 0
    while level:
        if any(position.is_won for position in level):
            return moves
        following = (position.play(move) for position in level for move in position.legal_moves())
        level = [*{(p.left, p.cursor, p.cards[p.waste_top].rank): p for p in following}.values()]
        moves += 1
    return None


def late_position(name, random):
    """The last cards of a random deal, with a random part of the stock still to draw."""
    position, cards = dealt(name, random.getrandbits(64)), random.randint(1, 12)
    position = position.after([DRAW] * random.randint(0, len(position.stock)))
    while position.rules.to_clear - position.cleared > cards:
        at = random.choice(position.free)
        position = position._replace(left=position.left ^ 1 << at, discards=(at,))
    return position.play(DRAW) if position.stock and random.random() < 0.5 else position


@pytest.mark.parametrize("name", COUSINS)
def test_verdicts_and_shortest_lines_are_those_of_a_search_with_no_cuts(name):
    random, verdicts = Random(name), set()
    for _case in range(150):
        position = late_position(name, random)
        fewest, best = fewest_moves(position), solve(position, shortest=True)
        verdict = "unwinnable" if fewest is None else "winnable"
        assert (best.verdict, best.moves and len(best.moves)) == (verdict, fewest)
        assert best.shortest == (fewest is not None)
        assert solve(position).verdict == solve_runs_plainly(position, 10**6).verdict == verdict
        verdicts.add(verdict)
    assert verdicts == {"winnable", "unwinnable"}


def fewest_draws(position):
    """Every pair of shape and top rank, draw by draw. It is quick enough for a whole deal."""
    rules, ranks = position.rules, [card.rank for card in position.cards]
    slots = list(enumerate(rules.layout.slots))
    fitting = [[(at, s.covers) for at, s in slots if ranks[at] in fit] for fit in rules.goes_on]
    shapes, seen = {(1 << len(slots)) - 1}, set()
    for draws, drawn in enumerate(ranks[len(slots) :]):
        waiting = [(shape, drawn) for shape in shapes]
        while waiting:
            shape, top = state = waiting.pop()
            if state not in seen:
                seen.add(state)
                shapes.add(shape)
                free = (at for at, covers in fitting[top] if shape >> at & 1 and not shape & covers)
                waiting += [(shape ^ 1 << at, ranks[at]) for at in free]
        if 0 in shapes:
            return draws
    return None


@pytest.mark.parametrize(("name", "deals"), [("tri-peaks", 8), *((n, 2) for n in COUSINS[1:])])
def test_whole_deals_take_as_few_draws_as_any_line_can(name, deals):
    for position in (dealt(name, number) for number in range(deals)):
        moves = solve(position, shortest=True).moves
        assert (moves and moves.count(DRAW)) == fewest_draws(position)


@pytest.mark.parametrize("name", COUSINS)
def test_no_budget_is_too_small_and_threads_do_not_disturb_each_other(name):
    def best(position):
        return solve(position, shortest=True, budget=1)

    positions = [dealt(name, number) for number in range(20)]
    alone = list(map(best, positions))
    assert "unknown" not in {solution.verdict for solution in alone}
    assert list(map_in_order(best, positions, 10)) == alone


def test_following_hints_one_by_one_wins_in_the_fewest_moves():
    position = dealt("tri-peaks", 1)
    for _move in solve(position, shortest=True).moves:
        position = position.play(solve_for_player(position).moves[0])
    assert position.is_won


def test_layout_that_no_rule_set_has_is_solved_in_plain_python():
    rules = Rules(Layout(rows=0, columns=3, column_depth=3), passes=1, matching="neighbours")
    position = Position.deal(shuffle("0" * 64), rules)
    assert (solve(position).verdict == "winnable") == (fewest_moves(position) is not None)
    with pytest.raises(ValueError, match="this layout"):
        win_rate(rules, 1)


def test_each_house_rule_of_golf_wins_every_deal_that_the_stricter_one_does():
    for seed in range(40):
        won = [win_rate(Rules.parse(name), 1, seed=seed).won for name in COUSINS[1:]]
        assert won == sorted(won)


def test_pyramids_strategies_are_refused():
    with pytest.raises(ValueError, match="Pyramid's; golf takes only perfect"):
        win_rate(Rules.parse("golf"), 1, strategy="stock-first")
