"""What becomes of games with undo when a player is merged, exported, deleted or purged."""

from typing import Any

from django.db.models import Exists, OuterRef
from django.dispatch import receiver

from accounts.models import User
from games import signals
from practice.models import UndoGame


@receiver(signals.merged)
def _merge(guest: User, account: User, **_: Any) -> None:
    """A deal that both have played counts once, as won if either won it."""
    guests, own = UndoGame.objects.filter(user=guest), UndoGame.objects.filter(user=account)
    same_deal = {"rules": OuterRef("rules"), "cards": OuterRef("cards")}
    own.filter(Exists(guests.filter(won=True, **same_deal)), won=False).delete()
    guests.filter(Exists(own.filter(**same_deal))).delete()
    guests.update(user=account)


@receiver(signals.account_closed)
def _forget(account: User, **_: Any) -> None:
    UndoGame.objects.filter(user=account).delete()


@receiver(signals.purging)
def _keeps_guest(**_: Any) -> Exists:
    return Exists(UndoGame.objects.filter(user=OuterRef("pk")))


@receiver(signals.exporting)
def _export(player: User, **_: Any) -> dict[str, Any]:
    games = UndoGame.objects.filter(user=player).order_by("recorded_at", "pk")
    rows = games.values("rules", "cards", "moves", "won", "recorded_at")
    return {
        "undo_games": [
            {**row, "cards": row["cards"].split(), "moves": row["moves"].split()} for row in rows
        ]
    }
