"""Finding an event, and who may see it or change it."""

import re
from collections.abc import Collection

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from core.refusals import Refusal
from games.lookup import code_in
from social.events.models import Entrant, Event
from social.models import Club, Member


def event_for(viewer: User | None, typed: str) -> Event:
    """To anyone outside its club, an event is the same as no event."""
    code, theirs = code_in(typed), Member.objects.filter(user=viewer.pk if viewer else 0)
    seen = Event.objects.filter(Q(club=None) | Q(club__in=theirs.values("club")))
    if re.fullmatch("[A-Z0-9]{1,16}", code):
        for event in seen.select_related("club", "race").filter(code=code):
            return event
    raise no_event()


def is_organiser(player: User | None, club: Club | None) -> bool:
    """A club's events are its owner's, and public ones the site's owner's."""
    return player is not None and (club.owner_id == player.pk if club else player.is_superuser)


def lock(event_id: int) -> Event:
    if event := Event.objects.select_for_update(no_key=True).filter(pk=event_id).first():
        return event
    raise no_event()


def lock_events_of(user_ids: Collection[int]) -> None:
    """The open ones that these players have entered, or that their clubs hold."""
    entered = Q(pk__in=Entrant.objects.filter(user__in=user_ids).values("event"))
    held = Q(club__in=Member.objects.filter(user__in=user_ids).values("club"))
    theirs = Event.objects.filter(entered | held, phase__in=Event.OPEN)
    list(theirs.order_by("pk").select_for_update(no_key=True).values("pk"))


def no_event() -> Refusal:
    sentence = _("No event of yours has that link. A club’s events are for its members.")
    return Refusal("not_found", sentence, 404)
