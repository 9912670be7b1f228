from itertools import accumulate
from random import Random

import pytest

from games.engine import Position, Rules, shuffle
from games.solver import solve
from games.solver.solving import solve_for_player


@pytest.mark.parametrize("rules", ["classic", "classic,overlap", "classic,open-stock"])
def test_hint_never_draws_past_a_pyramid_card_that_could_safely_go(rules):
    random = Random(rules)
    for _ in range(5):
        dealt = Position.deal(shuffle(random.randbytes(32).hex()), Rules.parse(rules))
        verdict, line, _ = solve_for_player(dealt)
        assert verdict == solve(dealt).verdict
        before_each = accumulate(line or (), Position.play, initial=dealt)
        for position, hinted in zip(before_each, line or (), strict=False):
            passed = [] if hinted.positions else position.legal_moves()[:-1]
            for move in passed:
                assert move.positions[0] >= 28 or solve(position.play(move)).moves is None
