"""Chooses who races whom. It needs no database."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

# Each seeker waits this long for a nearer rating to turn up.
GATHER_SECONDS = 0.75
# One who has waited this long chooses first, so that no rating is too far out to get a race.
OVERDUE_SECONDS = 2.0
NEIGHBOURS = 8


class Seeker(NamedTuple):
    user_id: int
    rating: float
    waited: float


def pairs(
    seekers: Iterable[Seeker], blocks: Collection[tuple[int, int]] = ()
) -> Iterator[tuple[int, int]]:
    """The pairs to make now, nearest ratings first."""
    ranked = sorted(seekers, key=lambda seeker: (seeker.rating, -seeker.waited))
    possible = [pair for at in range(len(ranked)) for pair in _nearest(ranked, at, blocks)]
    taken: set[int] = set()
    for one, other in sorted(possible, key=_urgency):
        if taken.isdisjoint(pair := (one.user_id, other.user_id)):
            taken.update(pair)
            if max(one.waited, other.waited) >= GATHER_SECONDS:
                yield pair


def _nearest(
    ranked: list[Seeker], at: int, blocks: Collection[tuple[int, int]]
) -> Iterator[tuple[Seeker, Seeker]]:
    one, found = ranked[at], 0
    for above in range(at + 1, len(ranked)):
        other = ranked[above]
        if (one.user_id, other.user_id) in blocks or (other.user_id, one.user_id) in blocks:
            continue
        yield one, other
        if (found := found + 1) == NEIGHBOURS:
            return


def _urgency(pair: tuple[Seeker, Seeker]) -> tuple[float, float]:
    waited = max(seeker.waited for seeker in pair)
    return -waited if waited >= OVERDUE_SECONDS else 0, pair[1].rating - pair[0].rating
