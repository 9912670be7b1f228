"""What becomes of a rating and a seek when a player is merged, exported, deleted or audited."""

import math
from collections.abc import Iterator
from typing import Any

from django.db.models import Count, Exists, OuterRef, Q, Sum
from django.dispatch import receiver

from accounts.models import User
from games import signals
from games.audit import Finding
from games.models import Game
from matching import ratings, refunds, seeking, skill
from matching.models import CONTESTS, Rating, RatingChange, Seek


@receiver(signals.merged)
def _merged(guest: User, account: User, open_games: list[int], **_: Any) -> None:
    """An account with a rating keeps it, or its owner could log in only after winning."""
    own = Rating.objects.filter(user=account).first()
    # The ban stays with the guest, so its races must too, or their refunds would be undone.
    has_cheated = guest.bans.filter(for_cheating=True, lifted_at=None).exists()
    if own or has_cheated:
        RatingChange.objects.filter(user=guest).delete()
    elif rating := Rating.objects.filter(user=guest).first():
        RatingChange.objects.filter(user=guest).update(user=account)
        rating.user, rating.listed = account, ratings.is_listed(rating, account)
        rating.save(force_insert=True)
    if own:
        _waive(own, open_games)
    Rating.objects.filter(user=guest).delete()
    if not has_cheated:
        RatingChange.objects.filter(opponent=guest).update(opponent=account)
    if seek := Seek.objects.filter(user=guest).first():
        kept = Seek.objects.get_or_create(user=account)[0]
        kept.race_id, kept.game_id = seek.race_id or kept.race_id, seek.game_id or kept.game_id
        if seek.no_shows > kept.no_shows:
            kept.no_shows, kept.no_show_at = seek.no_shows, seek.no_show_at
        kept.save()
        seek.delete()


def _waive(rating: Rating, game_ids: list[int]) -> None:
    for game in Game.objects.filter(
        pk__in=game_ids, seat__race__rated_round__gt=0, seat__race__reason=""
    ):
        RatingChange.objects.create(
            user_id=rating.pk, kind=RatingChange.Kind.WAIVED, delta=0, mu=rating.mu, game=game
        )


@receiver(signals.account_closed)
def _closed(account: User, **_: Any) -> None:
    for model in (RatingChange, Rating, Seek):
        model.objects.filter(user=account).delete()


@receiver(signals.purging)
def _purging(**_: Any) -> Exists:
    return Exists(Rating.objects.filter(user=OuterRef("pk")))


@receiver(signals.greeting)
def _greeting(user_id: int, **_: Any) -> dict[str, Any] | None:
    if any((found := seeking.given(user_id)).values()):
        return {"type": "match", **found}
    return None


@receiver(signals.exporting)
def _exporting(player: User, **_: Any) -> dict[str, Any]:
    changes = player.rating_changes.select_related("game").order_by("pk")
    return {
        "rating": ratings.view_of(player),
        "rating_changes": [
            {
                "at": each.at,
                "kind": each.kind,
                "game": each.game and each.game.public_id,
                "change": each.points,
                "value": round(each.mu),
            }
            for each in changes
        ],
    }


@receiver(signals.auditing)
def _auditing(**_: Any) -> Iterator[Finding]:
    def counted(*kinds: str) -> Count:
        return Count("user__rating_changes", filter=Q(user__rating_changes__kind__in=kinds))

    summed = Rating.objects.annotate(
        total=Sum("user__rating_changes__delta", default=0.0),
        standing=counted(*CONTESTS, "reinstated") - counted("refund"),
    )
    for rating in summed.iterator():
        if rating.races != rating.standing or not math.isclose(
            rating.mu, skill.START + rating.total
        ):
            yield f"Rating of player {rating.pk}", ["it is not the sum of its changes"]
    for change in refunds.out_of_step(RatingChange.objects.all()):
        yield f"Rating change {change.pk}", ["its refund does not follow from its race"]
