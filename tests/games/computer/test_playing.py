from itertools import pairwise
from random import Random
from statistics import median

import pytest

from games.computer import levels, playing
from games.computer.levels import LEVELS
from games.engine import RULE_SETS, Move, Position, Rules, shuffle


def dealt(seed, rules):
    rules = Rules.parse(rules)
    return Position.deal(shuffle(f"{seed:064x}", rules.packs), rules)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_its_moves_are_legal_and_bear_out_its_points(rules):
    for seed, level in enumerate([LEVELS["novice"], LEVELS["master"]]):
        position = dealt(seed, rules)
        run, points = playing.play(position, level, Random(seed)), [[0, 0]]
        for move, ms in zip(run["moves"], run["times"], strict=True):
            position = position.play(Move.parse(move))
            if position.cleared > points[-1][1]:
                points.append([ms, position.cleared])
        assert run["points"] == points
        assert run["status"] == ("won" if position.is_won else "stuck")
        assert position.is_won or position.is_stuck
        assert all(earlier < later for earlier, later in pairwise(run["times"]))


@pytest.mark.parametrize("rules", ["classic", "relaxed", "microsoft", "tri-peaks", "golf"])
def test_it_plays_the_same_whatever_lies_face_down(rules):
    compared = 0
    for seed in range(6):
        position = dealt(seed, rules)
        moves = playing.play(position, LEVELS["master"], Random(1))["moves"][:12]
        later = position.after(map(Move.parse, moves[:-1]))
        hidden = [at for at, card in enumerate(later.visible) if card is None]
        cards = list(position.cards)
        for at, other in zip(hidden, Random(seed).sample(hidden, len(hidden)), strict=True):
            cards[at] = position.cards[other]
        again = playing.play(Position.deal(cards, position.rules), LEVELS["master"], Random(1))
        assert again["moves"][: len(moves)] == moves
        compared += len(moves)
    assert compared > 50


def test_a_higher_level_is_quicker_and_gets_further_but_not_always_to_the_end():
    def runs(name):
        return [playing.play(dealt(n, "classic"), LEVELS[name], Random(n)) for n in range(30)]

    novice, master = (
        [run for run in runs(n) if run["status"] == "won"] for n in ("novice", "master")
    )
    assert 0 < len(novice) < len(master) < 30
    assert median(run["time_ms"] for run in master) < min(run["time_ms"] for run in novice)


def test_it_runs_out_of_time_as_a_racer_does():
    run = playing.play(dealt(1, "classic"), LEVELS["novice"], Random(1), limit_ms=40_000)
    assert (run["status"], run["time_ms"]) == ("expired", 40_000)
    assert run["times"][-1] < 40_000


def test_the_nearest_level_is_chosen():
    assert [levels.nearest(each).name for each in (0, 1500, 1720, 9000)] == [
        *("novice", "casual", "brisk", "master")
    ]
