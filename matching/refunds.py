"""Gives back the points of races that no longer count, and takes them again if they do."""

from collections.abc import Collection
from typing import Any

from django.db.models import Case, Count, Exists, F, OuterRef, Q, QuerySet, When

from accounts.models import Ban
from matching import ratings
from matching.models import CONTESTS, RatingChange


def reconcile(user_ids: Collection[int]) -> None:
    """For these players' races, on both sides. Safe to repeat. Needs a transaction."""
    races = RatingChange.objects.filter(Q(user__in=user_ids) | Q(opponent__in=user_ids))
    if players := {each.user_id for each in out_of_step(races)}:
        locked = ratings.lock(players)
        for each in out_of_step(races.filter(user__in=players)):
            sign = -1 if each.is_void else 1
            kind = RatingChange.Kind.REFUND if each.is_void else RatingChange.Kind.REINSTATED
            ratings.change(locked[each.user_id], sign * each.delta, sign, kind=kind, corrects=each)


def out_of_step(changes: QuerySet[RatingChange]) -> list[Any]:
    """Races that are void and not refunded, or refunded and no longer void."""
    races = changes.filter(kind__in=CONTESTS).annotate(
        is_void=Case(When(_is_void(), then=True), default=False),
        is_final=Case(When(_is_final(), then=True), default=False),
        corrected=Count("corrections"),
    )
    return [
        each
        for each in races.filter(Q(is_void=True) | Q(corrected__gt=0)).order_by("pk")
        if each.is_void != each.corrected % 2 and (each.is_void or not each.is_final)
    ]


def _is_final() -> Q:
    """A winner who deletes their account takes their bans and void games along, but no refund."""
    return Q(outcome="lost") & (Q(opponent_game=None) | Q(opponent__is_active=False))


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
