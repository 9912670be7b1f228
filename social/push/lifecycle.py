"""What becomes of a player's subscriptions in a merge, a deletion or an export."""

from typing import Any
from urllib.parse import urlsplit

from accounts.models import User


def merge(guest: User, account: User) -> None:
    guest.subscriptions.update(user=account)


def close(account: User) -> None:
    account.subscriptions.all().delete()


def export(player: User) -> dict[str, Any]:
    """Not the address or keys, with which whoever got the file could write to the browser."""
    return {
        "notifications": [
            {
                "service": urlsplit(each.endpoint).hostname,
                "kinds": each.kinds,
                "language": each.language,
                "time_zone": each.time_zone or None,
                "since": each.created_at,
            }
            for each in player.subscriptions.order_by("pk")
        ]
    }
