"""What becomes of games with undo when a player is merged, exported or purged."""

from typing import Any

from django.db.models import Exists, OuterRef

from accounts.models import User
from games.practice import results
from games.practice.models import UndoGame


def merge(guest: User, account: User) -> None:
    """A deal that both have played counts once, as won if either won it."""
    guests, own = UndoGame.objects.filter(user=guest), UndoGame.objects.filter(user=account)
    same_deal = {"rules": OuterRef("rules"), "cards": OuterRef("cards")}
    own.filter(Exists(guests.filter(won=True, **same_deal)), won=False).delete()
    guests.filter(Exists(own.filter(**same_deal))).delete()
    guests.update(user=account)
    for count in guest.undo_counts.all():
        results.add_to_count(account, count.rules, count.played, count.won)
    guest.undo_counts.all().delete()


def keeps_guest() -> Exists:
    return Exists(UndoGame.objects.filter(user=OuterRef("pk")))


def export(player: User) -> dict[str, Any]:
    games = UndoGame.objects.filter(user=player).order_by("recorded_at", "pk")
    rows = games.values("rules", "cards", "moves", "won", "recorded_at")
    return {
        "undo_games": [
            {**row, "cards": row["cards"].split(), "moves": row["moves"].split()} for row in rows
        ],
        "older_undo_games": list(player.undo_counts.values("rules", "played", "won")),
    }
