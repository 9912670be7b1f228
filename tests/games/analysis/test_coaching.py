"""Games that are played perfectly but for what is planted in them."""

from itertools import accumulate
from random import Random

import pytest

from games.analysis.coaching import coach
from games.analysis.gap import Run, gap_between
from games.computer import playing
from games.computer.levels import LEVELS
from games.engine import Move, Position, Rules, shuffle
from games.solver import solve

MOVE_MS, PAUSE_MS = 1000, 9000


def shortest(position):
    return solve(position, shortest=True)


def dealt(rules, random):
    while True:
        position = Position.deal(shuffle(random.randbytes(32).hex(), 1), Rules.parse(rules))
        if solve(position).verdict == "winnable":
            return position


def plant(position, moves, first, is_removal):
    """Go wrong once, from move ``first`` on, and play best from there: moves, seq and cost."""
    for at in range(first, len(moves)):
        before = position.after(moves[:at])
        for move in before.legal_moves():
            rest = bool(move.positions) == is_removal and shortest(before.play(move)).moves
            if rest and (extra := at + 1 + len(rest) - len(moves)):
                return [*moves[:at], move, *rest], at + 1, extra
    return None


def planted(rules, seed):
    random = Random(seed)
    while True:
        position = dealt(rules, random)
        missed = plant(position, list(shortest(position).moves), 5, is_removal=False)
        if detour := missed and plant(position, missed[0], missed[1], is_removal=True):
            return position, detour[0], missed[1:], detour[1:]


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("rules", ["classic", "tri-peaks", "golf"])
def test_a_planted_pause_missed_pair_and_detour_are_exactly_the_moments(rules, seed):
    position, moves, (missed, drawn), (detour, added) = planted(rules, seed)
    waits = [MOVE_MS + PAUSE_MS * (seq == 3) for seq in range(1, len(moves) + 1)]
    found = coach(position, moves, list(accumulate(waits)), len(moves), shortest)["moments"]
    expected = [
        (3, "pause", PAUSE_MS),
        (missed, "missed_pair", drawn * MOVE_MS),
        (detour, "detour", added * MOVE_MS),
    ]
    expected.sort(key=lambda each: (-each[2], each[0]))
    assert [(each["seq"], each["kind"], each["cost_ms"]) for each in found] == expected
    for moment in found:
        before = position.after(moves[: moment["seq"] - 1])
        assert moment["hindsight"] == (None in before.visible)
        after = before.after(map(Move.parse, moment["better"]))
        saved = len(shortest(before).moves) - len(shortest(after).moves)
        assert saved == len(moment["better"]) > 0


def test_a_perfect_game_at_an_even_pace_has_no_moments_and_takes_one_search():
    position, asked = dealt("classic", Random(3)), []
    moves = shortest(position).moves
    times = [MOVE_MS * seq for seq in range(1, len(moves) + 1)]
    found = coach(position, moves, times, len(moves), lambda at: asked.append(at) or shortest(at))
    assert (found["moments"], asked) == ([], [position])


@pytest.mark.parametrize("rules", ["classic", "tri-peaks", "golf"])
def test_the_parts_of_a_gap_add_up_to_it(rules):
    random = Random(4)
    for _ in range(10):
        position = dealt(rules, random)
        own, other = (playing.play(position, LEVELS[name], random) for name in ("gentle", "swift"))
        gap = gap_between(
            position, Run(own["moves"], own["times"]), Run(other["moves"], other["times"], 5000)
        )
        reached = [
            next(ms for ms, cleared in run["points"] if cleared >= gap["cards"])
            for run in (own, other)
        ]
        assert gap["total_ms"] == pytest.approx(reached[0] - reached[1] - 5000, abs=50)
        parts = ("head_start_ms", "thinking_ms", "extra_moves_ms", "pace_ms")
        assert sum(gap[part] for part in parts) == gap["total_ms"]


def test_a_race_lost_in_one_pause_is_put_down_to_thinking_alone():
    position = dealt("classic", Random(3))
    moves = [str(move) for move in shortest(position).moves]
    even = [MOVE_MS * seq for seq in range(1, len(moves) + 1)]
    paused = [ms + PAUSE_MS * (at > 9) for at, ms in enumerate(even)]
    gap = gap_between(position, Run(moves, paused), Run(moves, even))
    assert (gap["thinking_ms"], gap["extra_moves_ms"], gap["pace_ms"]) == (PAUSE_MS, 0, 0)
