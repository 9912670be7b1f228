"""What an event's organiser can do."""

import datetime as dt
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.bans import refuse_if_banned
from accounts.locks import lock_players
from accounts.models import User
from core import zones
from core.refusals import Refusal
from games.deals import pool
from games.models import Deal
from games.races import loading, nicknames, store, timetable
from social.clubs import memberships
from social.events import lookup, phases, running, times
from social.events.models import Event
from social.models import Club, Notice, new_code

MAX_ROUNDS = 10
BREAK_SECONDS, SHORTEST_BREAK, LONGEST_BREAK = 30, 5, 600
MAX_COMING = 20


class Plan(NamedTuple):
    name: str
    starts_at: dt.datetime
    rounds: int
    rules: str
    break_s: int
    weekly: bool
    time_zone: str


def clean_name(typed: str) -> str:
    if name := nicknames.clean(typed, names.validate_title):
        return name
    raise Refusal("bad_name", _("Use 2 to %(max)d characters."), max=names.MAX_TITLE_LENGTH)


def create(organiser: User, club: Club | None, plan: Plan, address: str) -> Event:
    """With no club it is public. Asking twice gives the same one."""
    refuse_unless_organiser(organiser, club)
    name, rules = clean_name(plan.name), pool.parse_rules(plan.rules)
    start, zone = times.check_start(plan.starts_at), zones.checked(plan.time_zone)
    facts: dict[str, object] = {"club": club, "name": name, "starts_at": start, "rules": str(rules)}
    facts |= {"rounds": plan.rounds, "break_s": plan.break_s, "time_zone": zone}
    facts["weekly_at"] = times.hour_of(start, zone) if plan.weekly else None
    memberships.CHANGES.spend(organiser.pk)
    # Now, so that rules under which no deal turns up are refused while they can be changed.
    deal = None if rules == pool.CLASSIC else pool.winnable_deal(rules, address)
    with _organising(organiser, club):
        coming = Event.objects.filter(club=club, phase=Event.Phase.SCHEDULED)
        if event := coming.filter(**facts).first():
            Deal.objects.filter(pk=deal.pk if deal else 0).update(in_stock=True)
        elif coming.count() >= MAX_COMING:
            sentence = _("There can be %(count)d coming events at most.")
            raise Refusal("too_many_events", sentence, 409, count=MAX_COMING)
        else:
            code = new_code()
            event = Event.objects.create(**facts, code=code, series=code, deal=deal)
            phases.announce(event)
    running.open_lobby(event.pk)
    return event


def move(organiser: User, found: Event, starts_at: dt.datetime, time_zone: str | None) -> None:
    """Later weeks move with it."""
    start, zone = times.check_start(starts_at), zones.checked(time_zone or found.time_zone)
    memberships.CHANGES.spend(organiser.pk)
    with _organising(organiser, found.club):
        event = _before_start(lookup.lock(found.pk))
        if (start, zone) == (event.starts_at, event.time_zone):
            return
        _stop_room(event)
        event.starts_at, event.time_zone, event.race = start, zone, None
        if event.weekly_at is not None:
            event.weekly_at = times.hour_of(start, zone)
        event.revision, event.changed_at = event.revision + 1, timezone.now()
        event.save()
        phases.tell(event, Notice.Kind.EVENT_MOVED, phases.entrant_ids(event) - {organiser.pk})
    running.open_lobby(event.pk)


def cancel(organiser: User, found: Event, ends_series: bool, may_cut_short: bool = True) -> None:
    """One that has begun finishes with the round in hand. Harmless to repeat."""
    memberships.CHANGES.spend(organiser.pk)
    with _organising(organiser, found.club):
        later = found.later_weeks().filter(phase__in=Event.OPEN) if ends_series else []
        for event in [lookup.lock(each.pk) for each in (found, *later)]:
            if event.phase == Event.Phase.RUNNING and not may_cut_short:
                _before_start(event)
            stop(event, Event.Reason.OWNER, ends_series)
            if event.phase == Event.Phase.RUNNING and event.race_id:
                running.follow(event, loading.load(event.race_id))


def stop_all_of(club: Club) -> None:
    """For a locked club that is about to be deleted, with its events."""
    coming = club.events.filter(phase__in=Event.OPEN).order_by("pk")
    for event in list(coming.select_for_update(no_key=True)):
        _stop_room(event)


def stop(event: Event, reason: Event.Reason, ends_series: bool, why: str = "") -> None:
    """For a locked event."""
    if event.phase == Event.Phase.SCHEDULED:
        _stop_room(event)
        phases.cancel(event, reason, ends_series, why)
    elif event.phase == Event.Phase.RUNNING and event.race and not event.race.is_last_round:
        event.reason = reason
        event.save()
        _stop_room(event)


def _stop_room(event: Event) -> None:
    if event.race_id:
        store.change(event.race_id, lambda race, now: timetable.stop(race, "called_off", now))


def _before_start(event: Event) -> Event:
    if event.phase != Event.Phase.SCHEDULED:
        raise Refusal("wrong_phase", _("That can be done only before the event starts."), 409)
    return event


@contextmanager
def _organising(player: User, club: Club | None) -> Iterator[None]:
    with transaction.atomic():
        lock_players(player.pk)
        refuse_unless_organiser(player, memberships.lock(club.pk) if club else None)
        yield


def refuse_unless_organiser(player: User | None, club: Club | None) -> None:
    if player:
        refuse_if_banned(player)
    if not lookup.is_organiser(player, club):
        of_club, of_site = (
            _("Only the club’s owner can do that."),
            _("Only the site’s owner can do that."),
        )
        raise Refusal("not_owner", of_club if club else of_site, 403)
