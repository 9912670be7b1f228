"""What becomes of a player's entries in a merge, a deletion, an export or a purge."""

from typing import Any

from django.db.models import Exists, OuterRef

from accounts.models import User
from social.events import entries, listing
from social.events.models import Entrant, Event


def merge(guest: User, account: User) -> None:
    """Their seats have gone with their games, but in a room where both had one."""
    guest.entries.exclude(event__in=account.entries.values("event")).update(user=account)
    for entry in guest.entries.filter(event__phase=Event.Phase.SCHEDULED):
        entries.drop(entry.event, guest.pk)
    guest.entries.all().delete()


def close(account: User) -> None:
    """A place that was played for stays, with no name."""
    for entry in account.entries.filter(event__phase=Event.Phase.SCHEDULED):
        entries.drop(entry.event, account.pk)
    account.entries.all().delete()


def export(player: User) -> dict[str, Any]:
    def view(entry: Entrant) -> dict[str, Any]:
        event = entry.event
        rows = listing.standings(event) if event.phase == Event.Phase.FINISHED else []
        own = next((row for row in rows if row.user_id == player.pk), None)
        return {
            "name": event.name,
            "club": event.club.name if event.club else None,
            "starts_at": event.starts_at,
            "phase": event.phase,
            "entered_at": entry.entered_at,
            "place": own.place if own else None,
            "points": own.points if own else None,
        }

    own = player.entries.select_related("event__club", "event__race").order_by("pk")
    return {"events": [view(entry) for entry in own]}


def keeps_guest() -> Exists:
    entered = Entrant.objects.filter(user=OuterRef("pk"))
    return Exists(entered.exclude(event__phase=Event.Phase.CANCELLED))
