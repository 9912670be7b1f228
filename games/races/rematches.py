"""How one duel leads to the next. A room's rounds are in ``rounds.py``."""

from datetime import datetime
from math import inf

from msgspec.structs import replace

from games.races.seat import SeatState
from games.races.state import LOBBY_LIMIT, DealState, RaceState

RATED_REMATCHES = 3


def start_next(
    race: RaceState, code: str, deal: DealState, now: datetime
) -> tuple[RaceState, RaceState]:
    """This race with its open games given up, and the next one, counting down."""
    race = race.expire(now).settle().stop_all("resigned", now).settle()
    terms = replace(race.next_terms or race.terms, rules="")
    is_over = any(race.wins_of(seat) >= (race.terms.first_to or inf) for seat in race.seats)
    resets = is_over or terms.first_to != race.terms.first_to
    seats = tuple(
        SeatState(
            *(seat.number, seat.user_id, seat.name, seat.is_guest),
            earlier_wins=0 if resets else race.wins_of(seat),
            nickname=seat.nickname,
        )
        for seat in race.seats
    )
    rematch = RaceState(deal, seats, code, now + LOBBY_LIMIT, race.capacity)
    rematch = replace(rematch, terms=terms, resets_score=resets)
    if race.is_rated and race.rated_round <= RATED_REMATCHES:
        rematch = replace(rematch, kind=race.kind, rated_round=race.rated_round + 1)
    return replace(race, rematch=code), rematch.start(now)
