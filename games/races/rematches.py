"""How one duel leads to the next. A room's rounds are in ``rounds.py``."""

from datetime import datetime

from msgspec.structs import replace

from games.races.seat import SeatState
from games.races.state import LOBBY_LIMIT, DealState, RaceState

RATED_REMATCHES = 3


def start_next(
    race: RaceState, code: str, deal: DealState, now: datetime
) -> tuple[RaceState, RaceState]:
    """This race with its open games given up, and the next one, counting down."""
    race = race.expire(now).settle().stop_all("resigned", now).settle()
    seats = tuple(
        SeatState(
            *(seat.number, seat.user_id, seat.name, seat.is_guest),
            earlier_wins=race.wins_of(seat),
            nickname=seat.nickname,
        )
        for seat in race.seats
    )
    rematch = RaceState(deal, seats, code, now + LOBBY_LIMIT, race.capacity)
    if race.is_rated and race.rated_round <= RATED_REMATCHES:
        rematch = replace(rematch, kind=race.kind, rated_round=race.rated_round + 1)
    return replace(race, rematch=code), rematch.start(now)
