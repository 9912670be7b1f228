"""What becomes of a rating when a player is merged, exported, deleted or audited."""

import math
from collections.abc import Callable, Iterator
from typing import Any

from django.db.models import Count, Exists, OuterRef, Q, Sum

from accounts.models import User
from games.audit import Finding
from games.models import Game, Race
from leaderboard.ratings import changes, refunds, skill
from leaderboard.ratings.models import CONTESTS, Rating, RatingChange


def merge(guest: User, account: User, open_games: list[int]) -> None:
    """An account with a rating keeps it, or its owner could log in only after winning."""
    own = Rating.objects.filter(user=account).first()
    # The ban stays with the guest, so its races must too, or their refunds would be undone.
    has_cheated = guest.bans.filter(for_cheating=True, lifted_at=None).exists()
    if own or has_cheated:
        RatingChange.objects.filter(user=guest).delete()
    elif rating := Rating.objects.filter(user=guest).first():
        RatingChange.objects.filter(user=guest).update(user=account)
        rating.user, rating.listed = account, changes.is_listed(rating, account)
        rating.save(force_insert=True)
    if own:
        _waive(own, open_games)
    Rating.objects.filter(user=guest).delete()
    if not has_cheated:
        RatingChange.objects.filter(opponent=guest).update(opponent=account)


def _waive(rating: Rating, game_ids: list[int]) -> None:
    undecided = Q(seat__race__kind=Race.Kind.MATCHED, seat__race__reason="")
    for game in Game.objects.filter(undecided | Q(mode=Game.Mode.RATED), pk__in=game_ids):
        RatingChange.objects.create(
            user_id=rating.pk, kind=RatingChange.Kind.WAIVED, delta=0, mu=rating.mu, game=game
        )


def close(account: User) -> None:
    Rating.objects.filter(user=account).delete()


def keeps_guest() -> Exists:
    return Exists(Rating.objects.filter(user=OuterRef("pk")))


def export(player: User) -> dict[str, Any]:
    rows = player.rating_changes.select_related("game").order_by("pk")
    return {
        "rating": changes.view_of(player),
        "rating_changes": [
            {
                "at": each.at,
                "kind": each.kind,
                "game": each.game and each.game.public_id,
                "change": each.points,
                "value": round(each.mu),
            }
            for each in rows
        ],
    }


def audit(is_owed: Callable[..., bool]) -> Iterator[Finding]:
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
        again = RatingChange.objects.filter(pk=change.pk)  # It may have been refunded just now.
        if not is_owed(change.user_id, change.opponent_id) and refunds.out_of_step(again):
            yield f"Rating change {change.pk}", ["its refund does not follow from its race"]
