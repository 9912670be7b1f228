"""The routes of events."""

import datetime as dt
from typing import Annotated, TypedDict

import msgspec
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from msgspec import Meta

from accounts.models import User
from accounts.players import acting_player, current_player
from accounts.second_factor import factors
from core.addresses import client_address
from core.api import Answer, Body, endpoint
from core.refusals import Refusal
from games.links import origin_of
from games.shapes import RulesText, one_of
from social.clubs import memberships
from social.events import entries, listing, lookup, scheduling
from social.events.models import Event
from social.models import Club

Moment = Annotated[dt.datetime, Meta(tz=True)]
Break = Annotated[int, Meta(ge=scheduling.SHORTEST_BREAK, le=scheduling.LONGEST_BREAK)]


class NewEvent(msgspec.Struct, forbid_unknown_fields=True):
    """A `weekly` one keeps its hour by the clocks of `time_zone`."""

    name: str
    starts_at: Moment
    rounds: Annotated[int, Meta(ge=1, le=scheduling.MAX_ROUNDS)]
    rules: RulesText = "classic"
    break_s: Break = scheduling.BREAK_SECONDS
    weekly: bool = False
    time_zone: str = "UTC"


class NewTime(msgspec.Struct, forbid_unknown_fields=True):
    starts_at: Moment
    time_zone: str | None = None


class Cancelling(msgspec.Struct, forbid_unknown_fields=True):
    later_weeks: bool = False


class EventLink(TypedDict):
    code: str
    url: str


class EventRow(TypedDict):
    place: int
    name: str
    points: int


class EventView(EventLink):
    """`race` is the current round's code, from ten minutes before the start."""

    name: str
    starts_at: dt.datetime
    rounds: int
    rules: RulesText
    break_s: int
    weekly: bool
    time_zone: str
    phase: Annotated[str, one_of(Event.Phase.values)]
    reason: str | None
    race: str | None
    entered: bool
    standings: list[EventRow]
    next: str | None


@endpoint("POST", statuses=(201,))
def new_in_club(request: HttpRequest, code: str, sent: Body[NewEvent]) -> Answer[EventLink]:
    """Schedule an event for a club that the caller owns."""
    own = memberships.membership(code, current_player(request))
    return _create(request, own.club, sent.read())


@endpoint("POST", statuses=(201,))
def new_public(request: HttpRequest, sent: Body[NewEvent]) -> Answer[EventLink]:
    """Schedule a public event, as the site's owner."""
    return _create(request, None, sent.read())


@endpoint("GET")
def event(request: HttpRequest, code: str) -> Answer[EventView]:
    """An event, with its standings."""
    return _answer(request, code)


@endpoint("POST")
def join(request: HttpRequest, code: str) -> Answer[EventView]:
    """Enter an event. It is harmless to repeat."""
    entries.enter(lookup.event_for(current_player(request), code), acting_player(request))
    return _answer(request, code)


@endpoint("POST")
def leave(request: HttpRequest, code: str) -> Answer[EventView]:
    """Withdraw from an event that has not started."""
    found = lookup.event_for(player := current_player(request), code)
    if player:
        entries.withdraw(found, player)
    return _answer(request, code)


@endpoint("POST")
def move(request: HttpRequest, code: str, sent: Body[NewTime]) -> Answer[EventView]:
    """Give an event another time, and tell its entrants."""
    found, asked = lookup.event_for(current_player(request), code), sent.read()
    scheduling.move(organiser_of(request, found.club), found, asked.starts_at, asked.time_zone)
    return _answer(request, code)


@endpoint("POST")
def cancel(request: HttpRequest, code: str, sent: Body[Cancelling]) -> Answer[EventView]:
    """Cancel an event or, once it has begun, make its present round the last."""
    found = lookup.event_for(current_player(request), code)
    scheduling.cancel(organiser_of(request, found.club), found, sent.read().later_weeks)
    return _answer(request, code)


def organiser_of(request: HttpRequest, club: Club | None) -> User:
    """A visitor organises nothing, so is made no guest for asking."""
    if current_player(request) is None:
        scheduling.refuse_unless_organiser(None, None)
    if club is None and factors.is_owed(request):
        raise Refusal("second_factor", _("Open Moderation first, to show your second factor."), 403)
    return acting_player(request)


def _create(request: HttpRequest, club: Club | None, asked: NewEvent) -> Answer[EventLink]:
    plan = scheduling.Plan(**msgspec.structs.asdict(asked))
    created = scheduling.create(organiser_of(request, club), club, plan, client_address(request))
    return Answer({"code": created.code, "url": origin_of(request) + created.path}, 201)


def _answer(request: HttpRequest, code: str) -> Answer[EventView]:
    found = lookup.event_for(player := current_player(request), code)
    rows = listing.standings(found)
    return Answer(
        {
            "code": found.code,
            "url": origin_of(request) + found.path,
            "name": found.name,
            "starts_at": found.starts_at,
            "rounds": found.rounds,
            "rules": found.rules,
            "break_s": found.break_s,
            "weekly": found.weekly_at is not None,
            "time_zone": found.time_zone,
            "phase": found.phase,
            "reason": found.reason or None,
            "race": found.race.code if found.race else None,
            "entered": player is not None and found.entrants.filter(user=player).exists(),
            "standings": [{"place": r.place, "name": r.name, "points": r.points} for r in rows],
            "next": found.later_weeks().values_list("code", flat=True).first(),
        }
    )
