"""Gives back the points of races that no longer count, and takes them again if they do."""

import time
from collections.abc import Collection
from typing import Any

from django.db import transaction
from django.db.models import Case, Count, Exists, F, OuterRef, Q, QuerySet, When

from accounts.models import Ban
from core.database import streamed
from leaderboard import storage
from leaderboard.ratings import changes, proving
from leaderboard.ratings.models import CONTESTS, RatingChange

BATCH_SIZE = 20
# On SQLite, so that moves get the write lock between batches.
PAUSE_SECONDS = 0.01


def reconcile(user_id: int) -> None:
    """For a player's races, on both sides."""
    theirs = RatingChange.objects.filter(Q(user=user_id) | Q(opponent=user_id))
    owed = list(streamed(out_of_step(theirs).values_list("pk", "user")))
    for at in range(0, len(owed), BATCH_SIZE):
        time.sleep(PAUSE_SECONDS if at else 0)
        _correct(*zip(*owed[at : at + BATCH_SIZE], strict=True))
    proving.review(user_id)


@transaction.atomic
def _correct(change_ids: Collection[int], user_ids: Collection[int]) -> None:
    storage.lock({*user_ids})
    # One that has gone to an account meanwhile is left to the merge's own follow-up.
    owed = out_of_step(RatingChange.objects.filter(pk__in=change_ids, user__in=user_ids))
    ratings = changes.load({each.user_id for each in owed})
    for each in owed:
        sign = -1 if each.is_void else 1
        kind = RatingChange.Kind.REFUND if each.is_void else RatingChange.Kind.REINSTATED
        changes.change(ratings[each.user_id], sign * each.paid, sign, kind=kind, corrects=each)


def out_of_step(rows: QuerySet[RatingChange]) -> QuerySet[Any]:
    """Races that are void and not refunded, or refunded and no longer void."""
    races: QuerySet[Any] = rows.filter(kind__in=CONTESTS, user__is_active=True).annotate(
        is_void=Case(When(_is_void(), then=True), default=False),
        is_final=Case(When(_is_final(), then=True), default=False),
        refunded=Count("corrections") % 2,
    )
    owed = Q(is_void=True, refunded=0) | Q(is_void=False, is_final=False, refunded=1)
    return races.filter(owed).order_by("pk")


def _is_final() -> Q:
    """A winner who deletes their account takes their bans and void games along, but no refund."""
    has_left = Q(opponent_game=None) | Q(opponent__is_active=False)
    return Q(outcome="lost") & has_left & ~Q(kind=RatingChange.Kind.COMPUTER)


def _is_void() -> Q:
    lost, won = Q(outcome="lost"), Q(outcome="won")
    return (
        Q(game__seat__race__closed="cancelled")
        | Q(game__result__voided_at__isnull=False)
        | (lost & (Q(opponent_game__result__voided_at__isnull=False) | _cheated("opponent")))
        # A guest who logs in may turn out to have raced themselves.
        | (won & (Q(opponent=F("user")) | _cheated("user")))
    )


def _cheated(who: str) -> Q:
    """A ban that runs out still says that they did. One that is lifted does not."""
    later = Ban.objects.filter(user=OuterRef(who), issued_at__gte=OuterRef("game__started_at"))
    return Q(Exists(later.filter(for_cheating=True, lifted_at=None)))
