"""What becomes of moderators' records of a locked player in a merge, a deletion or an export."""

from typing import Any

from accounts.bans import active_ban
from accounts.models import User
from moderation import history
from moderation.models import Appeal


def merge(guest: User, account: User) -> None:
    guest.decisions.update(player=account)
    guest.notes.update(player=account)
    history.merge(guest, account)


def close(account: User) -> None:
    """A banned player's record stays. Anyone else's appeals go with their bans."""
    history.close(account)
    if not active_ban(account):
        account.decisions.all().delete()
        account.notes.all().delete()


def export(player: User) -> dict[str, Any]:
    appeals = Appeal.objects.filter(ban__user=player).order_by("pk")
    return {"appeals": list(appeals.values("text", "created_at", "answer", "answered_at"))}
