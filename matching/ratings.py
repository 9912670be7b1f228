"""Writes ratings: one row for each change, and the sum of them."""

from collections.abc import Collection
from typing import TypedDict

from django.utils import timezone

from accounts.models import User
from matching import skill
from matching.models import Rating, RatingChange


def lock(user_ids: Collection[int]) -> dict[int, Rating]:
    """In id order. A player with no rating gets the first one."""
    Rating.objects.bulk_create([Rating(pk) for pk in sorted(user_ids)], ignore_conflicts=True)
    ratings = Rating.objects.filter(pk__in=user_ids).select_related("user").order_by("pk")
    return {each.pk: each for each in ratings.select_for_update(of=["self"], no_key=True)}


def rate(rating: Rating, other: skill.Skill, outcome: str, **facts: object) -> float:
    """Change a locked rating by the outcome of one race, and give the points that it gained."""
    mu, rating.sigma = skill.after(rating.as_skill, other, outcome)
    rating.raced_at = timezone.now()
    delta = mu - rating.mu
    change(rating, delta, races=1, outcome=outcome, **facts)
    return delta


def change(rating: Rating, delta: float, races: int, **facts: object) -> None:
    rating.mu += delta
    rating.races += races
    rating.listed = is_listed(rating, rating.user)
    rating.save(force_update=True)
    RatingChange.objects.create(user_id=rating.pk, delta=delta, mu=rating.mu, **facts)


def is_listed(rating: Rating, player: User) -> bool:
    return player.has_profile and not rating.is_provisional


class RatingView(TypedDict):
    value: int
    races: int
    provisional: bool


def view_of(player: User) -> RatingView | None:
    if (rating := Rating.objects.filter(user=player).first()) is None:
        return None
    return {"value": rating.value, "races": rating.races, "provisional": rating.is_provisional}
