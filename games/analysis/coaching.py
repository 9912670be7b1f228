"""Finds the moments that cost a player most time: pauses, and moves that lengthened the finish."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from statistics import median
from typing import Literal, NamedTuple, TypedDict

from games.engine import Move, Position
from games.solver import Solution

Kind = Literal["pause", "missed_pair", "detour"]
Solve = Callable[[Position], Solution]

# A wait is a pause if it is this many times the player's usual one, and this much longer.
PAUSE_TIMES, PAUSE_MS = 3, 2000
MOST_SEARCHES = 150
# The states of one search for a shortest finish. A game takes a few dozen.
FINISH_BUDGET = 1_000_000
SHOWN = 3


class Moment(TypedDict):
    """`seq` is the move that followed a pause, drew past a pair, or lengthened the finish.

    `better` is what to do there: any draws, and a removal. With `hindsight`, that rests on cards
    which the player had not yet seen.
    """

    seq: int
    kind: Kind
    cost_ms: int
    extra_moves: int
    better: list[str]
    hindsight: bool


class Coaching(TypedDict):
    moments: list[Moment]
    cost_ms: dict[Kind, int]
    """Of all the moments of each kind, less those that only hindsight shows."""


class Timing(NamedTuple):
    usual_ms: int
    pauses: dict[int, int]
    """By ``seq``, the time beyond the usual."""


def timing_of(times: Sequence[int]) -> Timing:
    waits = [later - earlier for earlier, later in pairwise([0, *times])]
    usual = max(1, round(median(waits))) if waits else 1
    least = max(PAUSE_TIMES * usual, usual + PAUSE_MS)
    return Timing(usual, {seq: wait - usual for seq, wait in enumerate(waits, 1) if wait >= least})


def coach(
    dealt: Position,
    moves: Sequence[Move],
    times: Sequence[int],
    winnable_until: int | None,
    solve: Solve,
) -> Coaching:
    """``solve`` gives a shortest line. It is asked only of positions that can be won."""
    positions = list(accumulate(moves, Position.play, initial=dealt))
    # Par Pyramid plays on after it is won.
    end = next((at for at, each in enumerate(positions) if each.is_won), len(moves))
    finishes = _Finishes(positions[: min(end, winnable_until or 0) + 1], moves, solve)
    usual_ms, pauses = timing_of(times[:end])
    found = [
        _moment(
            positions[seq - 1],
            seq,
            "detour" if moves[seq - 1].positions else "missed_pair",
            extra * usual_ms,
            extra,
            finishes.line(seq - 1),
        )
        for seq, extra in finishes.lengthenings()
    ]
    found += [_moment(positions[seq - 1], seq, "pause", ms, 0, ()) for seq, ms in pauses.items()]
    worst = sorted(found, key=lambda each: (-each["cost_ms"], each["seq"]))[:SHOWN]
    for pause in (each for each in worst if each["kind"] == "pause"):
        pause["better"] = _up_to_a_removal(finishes.line(pause["seq"] - 1) or [])
    costs: dict[Kind, int] = {"pause": 0, "missed_pair": 0, "detour": 0}
    for each in found:
        if each["kind"] == "pause" or not each["hindsight"]:
            costs[each["kind"]] += each["cost_ms"]
    return {"moments": worst, "cost_ms": costs}


def _moment(
    before: Position, seq: int, kind: Kind, cost_ms: int, extra: int, line: Sequence[Move] | None
) -> Moment:
    return {
        "seq": seq,
        "kind": kind,
        "cost_ms": cost_ms,
        "extra_moves": extra,
        "better": _up_to_a_removal(line or ()),
        "hindsight": None in before.visible,
    }


def _up_to_a_removal(line: Sequence[Move]) -> list[str]:
    end = next((at for at, move in enumerate(line, 1) if move.positions), 0)
    return [str(move) for move in line[:end]]


class _Finishes:
    """The shortest finish from the positions of one game, with as few searches as will do.

    Moves made plus moves left never falls. So where it is the same at two positions, every move
    between them was a best one, and the moves at which it rises can be found by halving.
    """

    def __init__(self, positions: Sequence[Position], moves: Sequence[Move], solve: Solve) -> None:
        self._positions, self._moves, self._solve = positions, moves, solve
        self._lines: dict[int, tuple[Move, ...] | None] = {}
        self._searches = 0

    def line(self, at: int) -> tuple[Move, ...] | None:
        """``None`` if it is not proved the shortest."""
        if at not in self._lines and at < len(self._positions) and self._searches < MOST_SEARCHES:
            self._searches += 1
            solution = self._solve(self._positions[at])
            line = self._lines[at] = solution.moves if solution.shortest else None
            # The rest of a shortest line is one too, for as long as the player kept to it.
            for later in range(at + 1, len(self._positions)):
                if not line or line[0] != self._moves[later - 1]:
                    break
                line = self._lines[later] = line[1:]
        return self._lines.get(at)

    def lengthenings(self) -> list[tuple[int, int]]:
        """Each move that lengthened the finish: its ``seq``, and by how many moves."""
        found, spans = [], [(0, len(self._positions) - 1)]
        while spans:
            first, last = spans.pop()
            if (
                first == last
                or (before := self.line(first)) is None
                or (after := self.line(last)) is None
            ):
                continue
            if extra := last + len(after) - first - len(before):
                if last == first + 1:
                    found.append((last, extra))
                else:
                    middle = (first + last) // 2
                    spans += [(middle, last), (first, middle)]
        return found
