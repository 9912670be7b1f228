"""Runs events. Every web process sweeps them, so neither a restart nor a dead worker delays one."""

import datetime as dt
from contextlib import suppress

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone

from accounts.locks import take_turn
from core.refusals import Refusal
from games import stopping
from games.deals import pool
from games.engine import Rules
from games.models import Deal, Race
from games.races import commands, leaving, loading, rounds, store, timetable
from games.races.state import LOBBY_LIMIT, RaceState
from social.events import entries, lookup, phases, times
from social.events.models import Event
from social.models import Notice

# A lobby that opens after its hour, since the site was down, gives its entrants this long to come.
LATE_START = dt.timedelta(minutes=2)
DEALT_AHEAD = 2 * times.LOBBY_OPENS


def sweep(up_since: dt.datetime) -> None:
    """``up_since`` is when the site last began to take moves."""
    now = timezone.now()
    near = Event.objects.filter(phase__in=Event.OPEN, starts_at__lte=now + times.LOBBY_OPENS)
    has_ended = Q(race__closed="cancelled") | Q(race__closed="finished", race__next_at=None)
    due = near.filter(Q(race=None) | Q(race__next_at__lte=now) | has_ended)
    for event in due.exclude(pk__in=stopping.resting(Event)).order_by("starts_at"):
        with stopping.skip_on_error(event), suppress(Refusal):  # Its club has just been deleted.
            _advance(event.pk, up_since) if event.race_id else open_lobby(event.pk, up_since)


def deal_ahead() -> None:
    """Apart from the sweep, since rules other than classic can keep the solver a while."""
    near = Event.objects.filter(phase__in=Event.OPEN, starts_at__lte=timezone.now() + DEALT_AHEAD)
    wanting = near.filter(deal=None).exclude(rules="classic")
    is_last = Q(race__starts_at__isnull=False, race__round__gte=F("race__last_round"))
    for event in wanting.exclude(is_last):
        with suppress(Refusal):
            deal = pool.winnable_deal(Rules.parse(event.rules), f"event {event.pk}")
            if not wanting.filter(pk=event.pk).update(deal=deal):
                Deal.objects.filter(pk=deal.pk).update(in_stock=True)


@transaction.atomic
def open_lobby(event_id: int, up_since: dt.datetime | None = None) -> None:
    """If it is time to."""
    take_turn()  # Or a guest who is being merged might be given a seat.
    event, now = lookup.lock(event_id), timezone.now()
    if event.race_id or not event.is_open or now < event.starts_at - times.LOBBY_OPENS:
        return
    if event.starts_at + LOBBY_LIMIT <= now:
        return phases.cancel(event, Event.Reason.SITE_DOWN)
    if deal := _take_deal(event):
        was_down = up_since is not None and event.changed_at < up_since
        start = max(event.starts_at, now + LATE_START) if was_down else event.starts_at
        seats = entries.seats_of(event)
        lobby = timetable.lobby(commands.state_of(deal), seats, event.rounds, start, now)
        event.race_id = store.create(lobby).id
        event.save()
        phases.tell(event, Notice.Kind.EVENT_STARTING, [seat.user_id for seat in seats])


@transaction.atomic
def _advance(event_id: int, up_since: dt.datetime) -> None:
    event = lookup.lock(event_id)
    if not (event.is_open and event.race_id):
        return
    before, now = loading.lock(event.race_id), timezone.now()
    race = timetable.schedule(leaving.catch_up(before, now), dt.timedelta(0, event.break_s), now)
    if event.changed_at < up_since:
        race = timetable.wait_for_return(race, up_since, now)
    if timetable.is_due(race, now):
        for seat in entries.seats_of(event):
            known = race.member(seat.user_id)
            # One who left the room, or was banned for a while, may be back in it.
            if not known or (known.left and known.sockets):
                race = entries.seated(race, seat)
        if len(timetable.players_here(race)) > 1 and _deal_round(event, before, race):
            return
        race = timetable.stop_if_overdue(race, now)
        event.reason = Event.Reason.TOO_FEW if race.is_finished_room else event.reason
    if race == before and not _is_over(race):
        return transaction.set_rollback(True)
    follow(event, store.save(before, race))


def follow(event: Event, race: RaceState) -> None:
    """End a locked event if its room has ended."""
    if race.is_finished_room:
        phases.finish(event)
    elif race.closed == Race.Closed.CANCELLED:
        reasons = {"too_few": Event.Reason.TOO_FEW, "expired": Event.Reason.SITE_DOWN}
        phases.cancel(event, reasons.get(race.reason, Event.Reason.MODERATOR))


def _is_over(race: RaceState) -> bool:
    return race.is_finished_room or race.closed == Race.Closed.CANCELLED


def _deal_round(event: Event, before: RaceState, race: RaceState) -> bool:
    if race.starts_at is None:
        store.save(before, rounds.deal_to(race, timetable.players_here(race), timezone.now()))
        phases.begin(event)
        return True
    if deal := _take_deal(event):
        event.race_id = commands.start_rematch(before, race, deal).id
        event.save()
    return deal is not None


def _take_deal(event: Event) -> Deal | None:
    deal, event.deal = event.deal, None
    return deal or pool.deal_at_once(Rules.parse(event.rules))
