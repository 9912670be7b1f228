"""A locked event's passing from one phase to the next, and whom that is told to."""

from collections.abc import Collection

from games.models import Deal
from social.clubs import memberships
from social.events import times
from social.events.models import Event
from social.inbox import notices
from social.models import Notice

# A weekly event stops once nobody has come to this many in a row.
EMPTY_WEEKS = 4


def begin(event: Event) -> None:
    event.phase = Event.Phase.RUNNING
    _schedule_next_week(event, 0)
    event.save()


def finish(event: Event) -> None:
    event.phase = Event.Phase.FINISHED
    notices.withdraw(event.notices.exclude(kind=Notice.Kind.EVENT_RENAMED))
    _close(event)


def cancel(event: Event, reason: Event.Reason, ends_series: bool = False, why: str = "") -> None:
    if event.phase == Event.Phase.SCHEDULED and not ends_series:
        _schedule_next_week(event, event.empty_weeks + (reason == Event.Reason.TOO_FEW))
    event.phase, event.reason, event.revision = Event.Phase.CANCELLED, reason, event.revision + 1
    _close(event)
    told = entrant_ids(event)
    if reason == Event.Reason.MODERATOR and event.club:
        told.add(event.club.owner_id)
    notices.withdraw(event.notices.all())
    tell(event, Notice.Kind.EVENT_CANCELLED, told, why)


def announce(event: Event) -> None:
    """To all of its club but the owner."""
    if club := event.club:
        members = memberships.in_good_standing(club).exclude(user=club.owner_id)
        tell(event, Notice.Kind.EVENT_SCHEDULED, set(members.values_list("user", flat=True)))


def tell(event: Event, kind: Notice.Kind, user_ids: Collection[int], reason: str = "") -> None:
    """It takes the place of what they were told of this event before."""
    notices.withdraw(event.notices.filter(user__in=user_ids))
    notices.send_to_all(user_ids, kind, event=event, club_id=event.club_id, reason=reason)


def entrant_ids(event: Event) -> set[int]:
    return set(event.entrants.values_list("user", flat=True))


def _close(event: Event) -> None:
    Deal.objects.filter(pk=event.deal_id or 0).update(in_stock=True)
    event.deal = None
    event.save()


def _schedule_next_week(event: Event, empty_weeks: int) -> None:
    if event.weekly_at is not None and empty_weeks < EMPTY_WEEKS:
        kept = ("club", "name", "rules", "rounds", "break_s", "time_zone", "weekly_at", "series")
        following = Event.objects.create(
            **{name: getattr(event, name) for name in kept},
            starts_at=times.next_week(event),
            revision=event.revision + 1,
            empty_weeks=empty_weeks,
        )
        announce(following)
