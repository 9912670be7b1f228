"""Who stands where in a room, in this round and over all of them, and who is shown to whom."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from math import inf
from typing import NamedTuple

from games.races.ranking import round_points, total_points
from games.races.room import MAX_SEATS
from games.races.seat import SeatState
from games.races.state import RaceState

# In a room too large to send whole: of each order, the first few, and those on either side.
LEADERS, NEIGHBOURS = 5, 2


class Row(NamedTuple):
    place: int
    name: str
    points: int
    rounds_won: int
    user_id: int


class Standings:
    def __init__(self, race: RaceState) -> None:
        self._race = race
        self.players = shown(race, race.seats)
        self.waiting = shown(race, race.bench)
        members = self.players + self.waiting
        self.round_points = round_points(race.seats)
        self.points = {seat.number: total_points(seat, self.round_points) for seat in members}
        self.in_round = _as_it_stands(self.players)
        """By seat: its place if that is fixed, and else the one that it holds now."""
        self.overall = _places(
            [each for each in members if _is_ranked(each, race, self.points[each.number])],
            lambda seat: (-self.points[seat.number], -race.wins_of(seat), seat.place or inf),
        )
        """By points, then by rounds won, then by the place in the latest round."""
        self._by_number = {seat.number: seat for seat in members}
        self._by_player = {seat.user_id: seat for seat in members}
        self._orders = [[*self.in_round], [*self.overall]]
        if race.starts_at is None:
            # Nobody leads yet. Whoever has just come in looks for their name.
            newest_here = sorted(members, key=lambda seat: (not seat.is_here, -seat.number))
            self._orders = [[seat.number for seat in newest_here]]

    def table(self) -> list[Row]:
        """The best first."""
        ranked = ((place, self._by_number[number]) for number, place in self.overall.items())
        return [
            Row(place, s.display_name, self.points[s.number], self._race.wins_of(s), s.user_id)
            for place, s in ranked
        ]

    def shown_to(self, user_id: int | None) -> tuple[Sequence[SeatState], Sequence[SeatState]]:
        """Of those who are dealt in, and of those who wait."""
        if len(self._by_number) <= MAX_SEATS:
            return self.players, self.waiting
        own = self._by_player.get(user_id or 0)
        # A big screen has room for many.
        leaders = MAX_SEATS if own is None or own.sits_out else LEADERS
        numbers = {own.number} if own else set()
        for order in self._orders:
            numbers.update(order[:leaders])
            if own and own.number in order:
                at = order.index(own.number)
                numbers.update(order[max(0, at - NEIGHBOURS) : at + NEIGHBOURS + 1])
        seats = [self._by_number[number] for number in sorted(numbers)]
        dealt = self.in_round
        return [s for s in seats if s.number in dealt], [s for s in seats if s.number not in dealt]


def shown(race: RaceState, seats: Iterable[SeatState]) -> list[SeatState]:
    """One who has been removed has no name, place or points in a room."""
    return [seat for seat in seats if seat.user_id not in race.room.removed]


def _is_ranked(seat: SeatState, race: RaceState, points: int) -> bool:
    """A closed account keeps its place. A closed guest has become another of the players, and
    keeps only a final place that was played for."""
    is_merged = seat.is_guest and not seat.is_active
    return not seat.is_banned and (not is_merged or (race.is_finished_room and points > 0))


def _as_it_stands(seats: list[SeatState]) -> dict[int, int]:
    """Fixed places lie at the top and the bottom, and a removed player leaves a gap."""
    fixed = {seat.number: seat.place for seat in seats if seat.place}
    given = list(fixed.values())
    first = 1 + max((seat.place or 0 for seat in seats if seat.status == "won"), default=0)
    while first in given:
        first += given.count(first)
    still_open = [seat for seat in seats if not seat.place]
    held = _places(still_open, lambda seat: (-seat.cleared, seat.cleared_ms), first)
    return dict(sorted((fixed | held).items(), key=lambda each: each[1]))


def _places(
    seats: list[SeatState], key: Callable[[SeatState], tuple[float, ...]], first: int = 1
) -> dict[int, int]:
    """In order. Those who are level share a place."""
    ranked = sorted((key(seat), seat.number) for seat in seats)
    return {number: first + bisect_left(ranked, (own,)) for own, number in ranked}
