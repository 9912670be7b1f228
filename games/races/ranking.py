"""Who is placed where, in a race of any size, and why the winner won."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence

from games.races.seat import SeatState


def standing(seat: SeatState) -> tuple[int, int, int]:
    """Sorts the best first: who cleared, by time; then by cards; then who gave up, latest first."""
    if seat.status == "won":
        return 0, seat.delay_ms + (seat.time_ms or 0), 0
    if seat.status == "resigned":
        return 2, -seat.delay_ms - (seat.time_ms or 0), 0
    return 1, -seat.cleared, seat.delay_ms + seat.cleared_ms if seat.cleared else 0


def rank(seats: Sequence[SeatState]) -> tuple[int | None, ...]:
    """Each seat's place, or None while a move can change it. A place once given is kept."""
    given = [seat.place for seat in seats if seat.place]
    unplaced = [seat for seat in seats if not seat.place]
    # Whoever is away from an open game must come back to win, and is last if they do not.
    is_taken = 1 in given or any(seat.status == "won" for seat in seats)
    if not is_taken and any(seat.is_playing and seat.is_away for seat in unplaced):
        return tuple(seat.place for seat in seats)
    # Places are given from the top and from the bottom, so those left lie together.
    first = 1
    while first in given:
        first += given.count(first)

    order = sorted(map(standing, unplaced))
    playing = [standing(seat) for seat in unplaced if seat.is_playing]
    cleared = sum(seat.status == "won" for seat in unplaced)

    def place(seat: SeatState) -> int | None:
        own = standing(seat)
        if seat.is_playing:  # It can be passed, or can pass anyone ahead who has not cleared.
            is_open = len(playing) > 1 or bisect_right(order, own) > cleared + 1
        else:
            is_open = seat.status != "won" and any(other >= own for other in playing)
        return None if is_open else first + order.index(own)

    return tuple(seat.place or place(seat) for seat in seats)


def round_points(seats: Sequence[SeatState]) -> dict[int, int]:
    """By seat, for those who are placed: a point for each player behind."""
    sharing = Counter(seat.place for seat in seats)
    return {
        seat.number: 0 if seat.is_void else len(seats) - (seat.place - 1) - sharing[seat.place]
        for seat in seats
        if seat.place
    }


def total_points(seat: SeatState, this_round: Mapping[int, int]) -> int:
    """Over all of a room's rounds. A void can take away points that were given on."""
    return max(0, seat.earlier_points + seat.given_points + this_round.get(seat.number, 0))


def reason_for(winner: SeatState, seats: Sequence[SeatState]) -> str:
    if winner.status == "won":
        return "cleared"
    second = min((seat for seat in seats if seat is not winner), key=standing)
    if second.status == "resigned":
        return "resigned"
    return "more_cards" if winner.cleared > second.cleared else "first_to_count"
