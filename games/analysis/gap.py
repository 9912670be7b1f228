"""Splits the time between two players of one deal into parts that add up to it."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple, TypedDict

from games.analysis.coaching import timing_of
from games.engine import Move, Position

TENTH_MS = 100


class Run(NamedTuple):
    moves: Sequence[str]
    times: Sequence[int]
    """From its own deal."""
    delay_ms: int = 0


class Gap(TypedDict):
    """How much later the first player reached ``cards``, the most that both cleared, and why."""

    cards: int
    total_ms: int
    head_start_ms: int
    thinking_ms: int
    extra_moves_ms: int
    pace_ms: int
    extra_moves: int


def gap_between(dealt: Position, own: Run, other: Run) -> Gap | None:
    counts = [
        [
            each.cleared
            for each in accumulate(map(Move.parse, run.moves), Position.play, initial=dealt)
        ]
        for run in (own, other)
    ]
    if not (cards := min(each[-1] for each in counts)):
        return None
    moves, thinking, paces, totals = [], [], [], []
    for run, cleared in zip((own, other), counts, strict=True):
        made = next(seq for seq, count in enumerate(cleared) if count >= cards)
        paused = sum(ms for seq, ms in timing_of(run.times).pauses.items() if seq <= made)
        moves.append(made)
        thinking.append(paused)
        paces.append((run.times[made - 1] - paused) / made)
        totals.append(run.delay_ms + run.times[made - 1])
    # Extra moves are priced at the mean of the two paces, which leaves nothing over.
    exact = totals[0] - totals[1], thinking[0] - thinking[1], (moves[0] - moves[1]) * sum(paces) / 2
    total_ms, thinking_ms, extra_ms = (TENTH_MS * round(ms / TENTH_MS) for ms in exact)
    head_start_ms = own.delay_ms - other.delay_ms
    return {
        "cards": cards,
        "total_ms": total_ms,
        "head_start_ms": head_start_ms,
        "thinking_ms": thinking_ms,
        "extra_moves_ms": extra_ms,
        "pace_ms": total_ms - head_start_ms - thinking_ms - extra_ms,
        "extra_moves": moves[0] - moves[1],
    }
