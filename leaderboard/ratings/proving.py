"""Notes who has become a regular, pays what was withheld for beating them, and lists the proven."""

from django.db import transaction
from django.db.models import F, QuerySet

from games.models import Game, Race, Result
from leaderboard import storage
from leaderboard.ratings import changes, newcomers
from leaderboard.ratings.models import Rating, RatingChange


def is_due(rating: Rating) -> bool:
    """Whether a race that has just been rated may change what ``review`` finds."""
    is_settled = rating.is_regular and rating.is_proven
    return not is_settled and rating.races >= newcomers.RACES_NEEDED


def review(user_id: int) -> None:
    """A regular stays one. So does a proven player, except while a rated win is held."""
    with transaction.atomic():
        storage.lock([user_id])
        rating = Rating.objects.select_related("user").filter(pk=user_id).first()
        if rating is None:
            return
        tried = _races_of(user_id).filter(game__cleared__gte=newcomers.MIN_CARDS)
        rating.is_regular = rating.is_regular or newcomers.is_enough(_opponents(tried))
        has_proof = rating.is_proven or newcomers.is_enough(_proof(user_id))
        rating.is_proven = has_proof and not has_held_win(user_id)
        rating.listed = changes.is_listed(rating, rating.user)
        rating.save(update_fields=["is_regular", "is_proven", "listed"])
    if rating.is_regular:
        for opponent_id in set(_awaiting(user_id).values_list("user", flat=True)):
            _release(opponent_id, user_id)
            review(opponent_id)


def races_left(user_id: int) -> int:
    """Against regulars or the computer, before the player can be listed."""
    return max(0, newcomers.RACES_NEEDED - newcomers.counted(_proof(user_id)))


def has_held_win(user_id: int) -> bool:
    held = Result.objects.filter(is_held=True, voided_at=None, user=user_id)
    return any(
        mode == Game.Mode.RATED or kind == Race.Kind.MATCHED
        for mode, kind in held.values_list("game__mode", "game__seat__race__kind")
    )


@transaction.atomic
def _release(user_id: int, regular_id: int) -> None:
    storage.lock([user_id])
    due = list(_awaiting(regular_id).filter(user=user_id))
    rows = RatingChange.objects.filter(pk__in=[each.pk for each in due])
    owed = sum(each.withheld for each in changes.standing(rows))
    rows.update(against_newcomer=False)
    for rating in Rating.objects.select_related("user").filter(pk=user_id) if due else ():
        rating.raced_at = max(rating.raced_at, *(each.at for each in due))
        if owed:
            changes.change(rating, owed, races=0, kind=RatingChange.Kind.RELEASED)
        else:
            rating.save(update_fields=["raced_at"])


def _awaiting(regular_id: int) -> QuerySet[RatingChange]:
    """Not those against a guest who then logged in to a rated account, and so lost nothing."""
    return (
        RatingChange.objects.filter(
            opponent=regular_id,
            against_newcomer=True,
            opponent_game__rating_change__user=F("opponent"),
        )
        .exclude(user=regular_id)
        .exclude(opponent_game__rating_change__kind=RatingChange.Kind.WAIVED)
    )


def _races_of(user_id: int) -> QuerySet[RatingChange]:
    return changes.standing(RatingChange.objects.filter(user=user_id))


def _proof(user_id: int) -> list[int | None]:
    return _opponents(_races_of(user_id).filter(against_newcomer=False))


def _opponents(races: QuerySet[RatingChange]) -> list[int | None]:
    return [opponent for _, opponent in races.values_list("pk", "opponent")]
