"""What becomes of puzzles when a player is merged, exported, banned, deleted or purged."""

from typing import Any

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q
from django.utils import timezone

from accounts.locks import lock_players
from accounts.models import Ban, User
from games.audit import batches
from games.players.purging import GRACE
from games.puzzles import attempts, payloads, ratings
from games.puzzles.models import Attempt, Loss, Rating

REFUNDS_PER_BATCH = 50


def merge(guest: User, account: User) -> None:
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


def follow_bans(user_id: int) -> None:
    """Puzzles get back what a cheat took from them, unless the ban is lifted."""
    own = Attempt.objects.filter(user=user_id).exclude(puzzle_change=0)
    cheating = Ban.objects.filter(user=user_id, for_cheating=True, lifted_at=None)
    is_void = Exists(cheating.filter(issued_at__gte=OuterRef("ended_at")))
    out_of_step = own.alias(is_void=is_void).exclude(refunded=F("is_void"))
    for batch in batches(out_of_step, REFUNDS_PER_BATCH):
        with transaction.atomic():
            lock_players(user_id, may_be_closed=True)
            ratings.toggle_refunds(out_of_step.filter(pk__in=[each.pk for each in batch]))


def close(account: User) -> None:
    Rating.objects.filter(user=account).delete()


def keeps_guest() -> Exists:
    played = ~Q(moves="") | ~Q(ended_at=None) | Q(started_at__gt=timezone.now() - GRACE)
    return Exists(Attempt.objects.filter(played, user=OuterRef("pk")))


def export(player: User) -> dict[str, Any]:
    rows = Attempt.objects.filter(user=player).order_by("started_at", "pk")
    fields = ("mode", "step", "status", "moves", "started_at", "ended_at")
    tries = rows.values(*fields, id_=F("puzzle__public_id"), rating_change=F("change"))
    lost = Loss.objects.filter(game__user=player).order_by("game")
    found = lost.values("cause", "losing_move", "righted_at", id_=F("game__public_id"))
    return {
        "puzzle_rating": payloads.rating_view(player),
        "puzzles": [
            {"id": row.pop("id_"), **row, "moves": row["moves"].split()} for row in map(dict, tries)
        ],
        "losses": [{"game": row.pop("id_"), **row} for row in map(dict, found)],
    }
