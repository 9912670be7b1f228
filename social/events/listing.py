"""An event's standings, and the lists that events are in."""

import datetime as dt
from typing import Any, NamedTuple

from django.core.cache import caches
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import Ban, NamesVersion, User
from core import caching, database
from games.races import loading
from games.races.standings import Row, Standings
from social.events import entries
from social.events.models import Entrant, Event
from social.models import Club

# The front page shows an event from this long before it starts.
NEAR = dt.timedelta(hours=24)
SHOWN_NEAR, SHOWN_PAST = 3, 5
PUBLIC_KEPT_SECONDS, _PUBLIC_KEY = 30, "public-events"


class Past(NamedTuple):
    event: Event
    champions: list[str]


def standings(event: Event) -> list[Row]:
    """Until cards have been dealt, everyone is level."""
    if event.race and event.race.starts_at:
        return Standings(loading.load(event.race.pk)).table()
    return [Row(1, seat.display_name, 0, 0, seat.user_id) for seat in entries.seats_of(event)]


def champions(rows: list[Row]) -> list[str]:
    return [row.name for row in rows if row.place == 1 and row.points]


def near(member: User | None) -> list[Event]:
    """Public ones, and those of a club member's own clubs."""
    if member:
        return _near(Q(club=None) | Q(club__in=member.memberships.values("club")))
    # Every visitor asks, and the front page must open without the database.
    return database.kept(_PUBLIC_KEY, PUBLIC_KEPT_SECONDS, lambda: _near(Q(club=None)), fallback=[])


def _near(is_seen: Q) -> list[Event]:
    coming = Event.objects.filter(phase__in=Event.OPEN, starts_at__lte=timezone.now() + NEAR)
    return list(coming.filter(is_seen).order_by("starts_at")[:SHOWN_NEAR])


@receiver(post_save, sender=Event)
def _changed(**_: Any) -> None:
    """This process shows a change at once, and the others when their copies lapse."""
    transaction.on_commit(lambda: caches["local"].delete(_PUBLIC_KEY))


def of_club(club: Club, viewer_id: int) -> dict[str, Any]:
    past = history(finished(club)[: SHOWN_PAST + 1])
    return {
        "coming": coming_in(club, viewer_id),
        "past": past[:SHOWN_PAST],
        "has_more": len(past) > SHOWN_PAST,
    }


def coming_in(club: Club | None, viewer_id: int) -> QuerySet[Event]:
    entered = Exists(Entrant.objects.filter(event=OuterRef("pk"), user=viewer_id))
    coming = Event.objects.filter(club=club, phase__in=Event.OPEN).order_by("starts_at")
    return coming.annotate(is_entered=entered)


def finished(club: Club | None) -> QuerySet[Event]:
    past = Event.objects.filter(club=club, phase=Event.Phase.FINISHED)
    return past.select_related("race").order_by("-starts_at")


def history(events: QuerySet[Event]) -> list[Past]:
    """Kept, since an open club page asks again and again, and each is a whole race to read."""
    if not events:
        return []
    seats = {"user__seats__race__in": [event.race_id for event in events]}
    banned = frozenset(Ban.objects.active().filter(**seats).values_list("user", flat=True))
    version = banned, NamesVersion.objects.values_list("number", flat=True).first()

    def past(event: Event) -> Past:
        key = (event.code, event.race and event.race.revision, version)
        return Past(event, caching.value(key, lambda: champions(standings(event))))

    return [past(event) for event in events]
