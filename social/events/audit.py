"""Checks events against their clubs and rounds. Each check is one statement."""

from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from social.events.models import Entrant, Event
from social.models import Member


def checks() -> list[tuple[QuerySet[Any], str]]:
    events, coming = Event.objects.all(), Entrant.objects.filter(event__phase__in=Event.OPEN)
    member = Member.objects.filter(club=OuterRef("event__club"), user=OuterRef("user"))
    begun = events.filter(phase__in=[Event.Phase.RUNNING, Event.Phase.FINISHED])
    is_last = Q(race__round=F("race__last_round")) & ~Q(race__closed="")
    return [
        (Entrant.objects.filter(user__is_active=False), "its player has left the site"),
        (coming.exclude(event__club=None).exclude(Exists(member)), "its player is not in the club"),
        (begun.filter(race__starts_at=None), "it has begun, but no round has"),
        (events.filter(race__rematch__isnull=False), "its round is not the latest"),
        (events.filter(race__round__gt=F("rounds")), "it has had too many rounds"),
        (events.filter(phase=Event.Phase.FINISHED).exclude(is_last), "its last round is not over"),
    ]
