"""Writes ratings: one row for each change, and the sum of them."""

from collections.abc import Collection
from typing import TypedDict

from django.utils import timezone

from accounts.models import User
from games.races.state import RaceState
from leaderboard.ratings import skill
from leaderboard.ratings.models import Rating, RatingChange


def load(user_ids: Collection[int]) -> dict[int, Rating]:
    """For players whose summaries are locked. One with no rating gets the first."""
    Rating.objects.bulk_create([Rating(pk) for pk in sorted(user_ids)], ignore_conflicts=True)
    return Rating.objects.select_related("user").in_bulk(user_ids)


def rate_race(race: RaceState) -> None:
    ratings = load([seat.user_id for seat in race.seats if seat.is_active])
    before = {user_id: rating.as_skill for user_id, rating in ratings.items()}
    games = RatingChange.objects.filter(game__in=[seat.game_id for seat in race.seats])
    waived = set(games.values_list("game", flat=True))
    for seat, other in zip(race.seats, reversed(race.seats), strict=True):
        if seat.is_active and seat.game_id not in waived:
            rate(
                ratings[seat.user_id],
                before.get(other.user_id, skill.Skill()),
                race.outcome_for(seat),
                kind=RatingChange.Kind.RACE,
                game_id=seat.game_id,
                opponent_id=other.user_id,
                opponent_game_id=other.game_id,
            )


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
