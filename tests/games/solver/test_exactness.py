"""The solver against a search that cuts nothing."""

from itertools import product
from random import Random

import pytest

from games.engine import RULE_SETS, Position, Rules, shuffle
from games.engine.layout import Layout
from games.solver import solve
from games.solver.plain import solve_plainly
from tests.games.solver.exhaustive import fewest_moves, late_position
from tests.games.solver.reference import KNOWN

YES_NO = (False, True)
EVERY_OPTION = [
    Rules(passes=passes, draw=draw, open_stock=open_stock, overlap=overlap, clear_all=clear_all)
    for passes, draw, open_stock, overlap, clear_all in product(
        (1, 2, 3, 4, None), (1, 3), YES_NO, YES_NO, YES_NO
    )
]


def check(position):
    fewest = fewest_moves(position)
    verdict = "unwinnable" if fewest is None else "winnable"
    assert solve(position).verdict == verdict, position
    assert solve_plainly(position, 10**6).verdict == verdict, position
    best = solve(position, shortest=True)
    assert best.verdict == verdict, position
    if fewest is not None:
        assert (len(best.moves), best.shortest) == (fewest, True), position
        assert position.after(best.moves).is_won
    return verdict


@pytest.mark.parametrize("rules", EVERY_OPTION, ids=lambda rules: f"{rules},draw={rules.draw}")
def test_late_positions_agree_under_every_option(rules):
    random = Random(repr(rules))
    for _ in range(12):
        check(late_position(rules, random, face_up=random.randint(4, 10)))


@pytest.mark.parametrize("name", [n for n in RULE_SETS if RULE_SETS[n].game == "pyramid"])
def test_late_positions_agree_under_each_rule_set(name):
    random, face_up = Random(name), 24 if name == "giza" else 9
    verdicts = {check(late_position(RULE_SETS[name], random, face_up)) for _ in range(40)}
    assert verdicts == {"winnable", "unwinnable"}


@pytest.mark.parametrize(
    ("passes", "draw", "overlap"), [(1, 1, False), (2, 1, True), (None, 1, False), (None, 3, True)]
)
def test_small_pyramids_agree_from_the_deal(passes, draw, overlap):
    rules = Rules(Layout(rows=3), passes=passes, draw=draw, overlap=overlap)
    for number in range(3):
        check(Position.deal(shuffle(f"{number:064x}"), rules))


def test_king_that_shows_in_the_waste_goes_for_one_move():
    deal = Position.deal(shuffle(f"{86331:064x}"), Rules())
    position = deal._replace(left=3742719595812863, cursor=34, seen=52)
    assert len(solve(position, shortest=True).moves) == 39


def test_layout_that_the_kernels_cannot_hold_still_gets_true_verdicts():
    random, optional_columns = Random(1), Rules(Layout(3, columns=3, column_depth=2), passes=2)
    for _ in range(30):
        position = late_position(optional_columns, random)
        solution = solve(position, shortest=True)
        assert (solution.verdict == "winnable") == (fewest_moves(position) is not None)
        assert not solution.shortest


@pytest.mark.parametrize("rules", sorted({known.rules for known in KNOWN}))
def test_whole_deals_get_their_known_verdicts_and_lengths(rules):
    for known in (known for known in KNOWN if known.rules == rules):
        assert solve(known.position).verdict == known.verdict
        if known.fewest_moves:
            best = solve(known.position, shortest=True)
            assert (len(best.moves), best.shortest) == (int(known.fewest_moves), True)
