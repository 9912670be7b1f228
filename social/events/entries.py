"""Entering an event and withdrawing, and the seats that follow from it."""

from django.db import transaction
from django.db.models import OuterRef, QuerySet, Subquery
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from accounts.locks import lock_players
from accounts.models import Ban, User
from core.refusals import Refusal
from games.models import Presence
from games.races import commands, loading, members, removals, store, timetable
from games.races.room import EVENT_SEATS
from games.races.seat import SeatState
from games.races.state import RaceState
from social.clubs import memberships
from social.events import lookup
from social.events.models import Entrant, Event
from social.inbox import notices
from social.models import Club, Member


def enter(found: Event, player: User) -> None:
    """Harmless to repeat. It also gives back the seat of one who left the room."""
    commands.JOINS.spend(player.pk)
    with transaction.atomic():
        lock_players(player.pk)
        if found.club_id and not memberships.lock(found.club_id).members.filter(user=player):
            raise lookup.no_event()
        event = lookup.lock(found.pk)
        if not event.entrants.filter(user=player).exists():
            _refuse_if_shut(event)
            event.entrants.create(user=player)
        if event.is_open and event.race:
            if player.pk in loading.load(event.race.pk).room.removed:
                removals.readmit(event.race, player.pk)
            for seat in seats_of(event, user=player):
                store.save(before := loading.lock(event.race.pk), seated(before, seat))


def _refuse_if_shut(event: Event) -> None:
    if not event.is_open:
        raise Refusal("closed", _("This event is over."), 409)
    if event.race and event.race.starts_at and event.race.is_last_round:
        raise Refusal("closed", _("The last round has begun, but you can watch."), 409)
    if event.entrants.count() >= EVENT_SEATS:
        raise Refusal("full", _("Every seat is taken, but you can watch."), 409)


@transaction.atomic
def withdraw(found: Event, player: User) -> None:
    lock_players(player.pk)
    event = lookup.lock(found.pk)
    if event.entrants.filter(user=player).exists():
        if event.phase != Event.Phase.SCHEDULED:
            raise Refusal("wrong_phase", _("That can be done only before the event starts."), 409)
        drop(event, player.pk)


def drop_outsiders(club: Club) -> None:
    """From a locked club's open events. Finished ones keep their standings."""
    entered = Entrant.objects.filter(event__club=club, event__phase__in=Event.OPEN)
    outsiders = entered.exclude(user__in=club.members.values("user")).order_by("event")
    for event, user_id in [(lookup.lock(each.event_id), each.user_id) for each in outsiders]:
        drop(event, user_id)


def drop(event: Event, user_id: int) -> None:
    """From a locked event that is open."""
    event.entrants.filter(user=user_id).delete()
    notices.withdraw(event.notices.filter(user=user_id))
    if event.race_id and event.phase == Event.Phase.SCHEDULED:
        store.change(event.race_id, lambda race, now: timetable.unseat(race, user_id))
    elif event.race_id:
        store.change(event.race_id, lambda race, now: members.expel(race, user_id, now))


def in_good_standing(event: Event) -> QuerySet[Entrant]:
    return event.entrants.exclude(user__in=Ban.objects.active().values("user")).order_by("pk")


def seats_of(event: Event, **which: object) -> list[SeatState]:
    """One for each entrant, under the name that the club knows them by."""
    member = Member.objects.filter(club=event.club_id or 0, user=OuterRef("user"))
    rows = in_good_standing(event).filter(**which)
    fields = ("user", "user__username", "user__is_guest", Subquery(member.values("nickname")))
    return [
        SeatState(0, user_id, name, is_guest, nickname=nickname or "")
        for user_id, name, is_guest, nickname in rows.values_list(*fields)
    ]


def seated(race: RaceState, seat: SeatState) -> RaceState:
    """One who lost their seat, as to a ban that is over, has their points again."""
    if not race.member(seat.user_id):
        sockets = Presence.objects.filter(race=race.id, user=seat.user_id).count()
        seat = replace(seat, sockets=sockets, away_since=None if sockets else timezone.now())
        seat = commands.as_last_seated(seat, race) if race.room.first_round_id else seat
    return timetable.seat(race, seat)
