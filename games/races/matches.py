"""Changing a duel's terms, and the head start to offer after a rout. They need no database."""

from datetime import datetime
from typing import Any

from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from core.refusals import Refusal
from games.engine import Rules
from games.races.state import RaceState
from games.races.terms import MAX_HEAD_START_SECONDS, HeadStart, Terms

# A race is a rout if the loser, at their pace, would have taken this many times as long.
ROUT = 1.25
# Fewer say too little of a player's pace.
MIN_CARDS = 5
# The slower player is also stuck more often, which only a little more than the gap makes up for.
GENEROSITY = 1.15
STEP_SECONDS = 5


def coming_terms(race: RaceState) -> Terms:
    """Of the race that has not begun: this one in its lobby, else its rematch."""
    return race.next_terms or replace(race.terms, rules=race.deal.rules)


def configure(
    race: RaceState, user_id: int | None, changes: dict[str, Any], now: datetime
) -> RaceState:
    """Either player may. Both then have to agree afresh. New rules in a lobby need a deal."""
    race.seated(user_id)
    if race.is_room or race.is_rated:
        raise Refusal("wrong_phase", _("That can be changed only in a race between friends."), 409)
    if race.starts_at is None:
        race.as_lobby(now)
    elif race.rematch or not race.is_decided:
        raise Refusal("wrong_phase", _("That can be changed only between races."), 409)
    terms = replace(coming_terms(race), **changes)
    if terms == coming_terms(race):
        return race
    has_begun = race.starts_at is not None
    seats = tuple(replace(seat, ready=has_begun, wants_rematch=False) for seat in race.seats)
    race = replace(race, seats=seats, terms_version=race.terms_version + 1)
    if has_begun:
        return replace(race, next_terms=terms)
    return replace(race, terms=replace(terms, rules=""))


def refuse_if_unseen(race: RaceState, terms_version: int | None) -> None:
    """A press that crossed with a change of terms agrees to nothing."""
    if terms_version is not None and terms_version != race.terms_version:
        raise Refusal("stale", _("The next race has just been changed. Have a look first."), 409)


def offer(race: RaceState) -> HeadStart | None:
    """What would have made a rout close. No ``seconds`` is an offer to drop the head start."""
    if race.is_room or race.is_rated or race.winner is None or race.rematch or race.has_void:
        return None
    if race.next_terms or any(seat.cleared < MIN_CARDS for seat in race.seats):
        return None
    to_clear = Rules.parse(race.deal.rules).to_clear
    own = [seat.cleared_ms * to_clear / seat.cleared for seat in race.seats]
    finishes = [ms + seat.delay_ms for ms, seat in zip(own, race.seats, strict=True)]
    if finishes[1 - race.winner] < ROUT * finishes[race.winner]:
        return None
    # In seat 0's favour. One race is thin evidence, so a head start moves only half way.
    lead, given = GENEROSITY * (own[0] - own[1]), race.at(1).delay_ms - race.at(0).delay_ms
    lead = (lead + given) / 2 if given else lead
    seconds = min(MAX_HEAD_START_SECONDS, STEP_SECONDS * round(abs(lead) / 1000 / STEP_SECONDS))
    offered = HeadStart(0 if lead > 0 else 1, seconds)
    return offered if (offered if seconds else None) != race.terms.head_start else None
