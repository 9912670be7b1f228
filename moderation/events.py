"""What a moderator can do about an event."""

import secrets

from django.db import transaction

from accounts.locks import take_turn
from accounts.models import User, Word
from accounts.names import isolated
from core.refusals import Refusal
from games.models import Report
from moderation import acts, history, settling
from social.events import lookup, phases, scheduling
from social.events.models import Event
from social.models import ClubReport, Notice


def may_touch(event: Event, by: User) -> bool:
    return acts.may_touch(event.club.owner, by) if event.club else by.is_superuser


@transaction.atomic
def rename(event: Event, by: User, reason: str, name: str = "") -> None:
    """In all its weeks, for the name given or else a generated one. Nobody can take the old one."""
    event, name = _lock(event, by), name or f"Event {1000 + secrets.randbelow(9000)}"
    if name == event.name:
        raise acts.no_change("That is the event's name already.")
    is_undone = Word.objects.filter(kind=Word.Kind.CLUB_NAME, text=name).delete()[0]
    if not is_undone:
        Word.objects.get_or_create(kind=Word.Kind.CLUB_NAME, text=event.name)
    Event.objects.filter(series=event.series).update(name=name)
    owners = [event.club.owner] if event.club else []
    phases.tell(event, Notice.Kind.EVENT_RENAMED, [each.pk for each in owners], reason)
    act = f"Renamed the event {isolated(event.name)} to {isolated(name)}"
    history.log(by, act, reason, event, *owners)
    if not is_undone:
        links = ClubReport.objects.filter(event__series=event.series).select_related("report")
        settling.close([each.report for each in links], Report.Status.RESOLVED, by, reason)


@transaction.atomic
def cancel(event: Event, by: User, reason: str) -> None:
    """With its later weeks."""
    event = _lock(event, by)
    if not event.is_open:
        raise acts.no_change("That event is over.")
    for each in [event, *event.later_weeks().select_for_update(no_key=True)]:
        scheduling.stop(each, Event.Reason.MODERATOR, True, reason)
    history.log(by, "Cancelled the event", reason, event)


def _lock(event: Event, by: User) -> Event:
    take_turn()
    if not may_touch(event, by):
        raise Refusal("forbidden", "That event is staff's. Only a superuser can do that.", 403)
    return lookup.lock(event.pk)
