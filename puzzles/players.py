"""What becomes of puzzles when a player is merged, exported, banned, deleted or purged."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Exists, F, Max, OuterRef, Q
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import Ban, User
from games import signals
from games.players.purging import GRACE
from puzzles import attempts, ratings, showing
from puzzles.models import Attempt, Loss, Puzzle, Rating


@receiver(signals.merged)
def _merge(guest: User, account: User, **_: Any) -> None:
    """Mistakes follow their games. The two histories of attempts become one."""
    if not Attempt.objects.filter(user=guest).update(user=account):
        return
    own = Attempt.objects.filter(user=account)
    still_open = own.filter(status=Attempt.Status.PLAYING)
    twins = own.filter(Q(pk__lt=OuterRef("pk")) | ~Q(ended_at=None), puzzle=OuterRef("puzzle"))
    still_open.filter(Exists(twins), puzzle__game=None).delete()
    # Of two streaks, the one that was played last goes on.
    if last := attempts.last_of_streak(account):
        still_open.filter(mode=Attempt.Mode.STREAK, pk__lt=last.pk).delete()
    Rating.objects.filter(user=guest).delete()
    ratings.rate_again(account.pk)


@receiver(signals.results_changed, sender=Ban)
def _follow_bans(user_ids: Iterable[int], **_: Any) -> None:
    """Puzzles get back what a cheat took from them, unless the ban is lifted."""
    for user_id in user_ids:
        bans = Ban.objects.filter(user=user_id, for_cheating=True, lifted_at=None)
        last = bans.aggregate(at=Max("issued_at"))["at"]
        own = Attempt.objects.filter(user=user_id)
        if last:
            ratings.set_refunded(own.filter(ended_at__lte=last), True)
        ratings.set_refunded(own.filter(ended_at__gt=last) if last else own, False)


@receiver(signals.account_closed)
def _forget(account: User, **_: Any) -> None:
    """Races outlast the account, so their mistakes are deleted by name."""
    Attempt.objects.filter(user=account).delete()
    Rating.objects.filter(user=account).delete()
    Puzzle.objects.filter(game__user=account).delete()
    Loss.objects.filter(game__user=account).delete()


@receiver(signals.purging)
def _keeps_guest(**_: Any) -> Exists:
    played = ~Q(moves="") | ~Q(ended_at=None) | Q(started_at__gt=timezone.now() - GRACE)
    return Exists(Attempt.objects.filter(played, user=OuterRef("pk")))


@receiver(signals.exporting)
def _export(player: User, **_: Any) -> dict[str, Any]:
    rows = Attempt.objects.filter(user=player).order_by("started_at", "pk")
    fields = ("mode", "step", "status", "moves", "started_at", "ended_at")
    tries = rows.values(*fields, id_=F("puzzle__public_id"), rating_change=F("change"))
    lost = Loss.objects.filter(game__user=player).order_by("game")
    found = lost.values("cause", "losing_move", "righted_at", id_=F("game__public_id"))
    return {
        "puzzle_rating": showing.rating_view(player),
        "puzzles": [
            {"id": row.pop("id_"), **row, "moves": row["moves"].split()} for row in map(dict, tries)
        ],
        "losses": [{"game": row.pop("id_"), **row} for row in map(dict, found)],
    }
