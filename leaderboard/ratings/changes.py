"""Writes ratings: one row for each change, and the sum of them."""

from collections.abc import Collection

from django.db.models import Count, QuerySet, Sum
from django.utils import timezone

from accounts.models import User
from core import sql
from games.models import Result
from games.races.seat import RatingView
from games.races.state import RaceState
from leaderboard.ratings import newcomers, skill
from leaderboard.ratings.models import CONTESTS, Rating, RatingChange


def load(user_ids: Collection[int]) -> dict[int, Rating]:
    """For players whose summaries are locked. One with no rating gets the first."""
    Rating.objects.bulk_create([Rating(pk) for pk in sorted(user_ids)], ignore_conflicts=True)
    return Rating.objects.select_related("user").in_bulk(user_ids)


def rate_race(race: RaceState) -> list[Rating]:
    ratings = load([seat.user_id for seat in race.seats if seat.is_active])
    before = {user_id: rating.as_skill for user_id, rating in ratings.items()}
    waived = _already_rated([seat.game_id for seat in race.seats])
    for seat, other in zip(race.seats, reversed(race.seats), strict=True):
        if not seat.is_active or seat.game_id in waived:
            continue
        rating, outcome = ratings[seat.user_id], race.outcome_for(seat)
        rival = before.get(other.user_id, skill.Skill())
        is_new = other.user_id not in ratings or not ratings[other.user_id].is_regular
        if is_new and outcome == "won":
            payment = newcomers.pay_win(rating.as_skill, rival, _balance(rating), other.cleared)
        else:
            payment = newcomers.in_full(rating.as_skill, rival, outcome)
        _pay(
            rating,
            payment,
            kind=RatingChange.Kind.RACE,
            outcome=outcome,
            game_id=seat.game_id,
            opponent_id=other.user_id,
            opponent_game_id=other.game_id,
            against_newcomer=is_new,
        )
    return list(ratings.values())


def rate_against_computer(result: Result) -> list[Rating]:
    game, outcome = result.game, result.ghost_outcome
    if not game.user.is_active or _already_rated([game.pk]):
        return []
    assert game.run
    [rating] = load([game.user_id]).values()
    payment = newcomers.in_full(
        rating.as_skill, skill.Skill(game.run["rating"], skill.SETTLED_SIGMA), outcome
    )
    _pay(rating, payment, kind=RatingChange.Kind.COMPUTER, outcome=outcome, game_id=game.pk)
    return [rating]


def standing(rows: QuerySet[RatingChange]) -> QuerySet[RatingChange]:
    """The races among them that have not been refunded."""
    races = rows.filter(kind__in=CONTESTS).alias(refunded=Count("corrections") % 2)
    return races.filter(refunded=0)


def _already_rated(game_ids: list[int | None]) -> set[int]:
    return set(RatingChange.objects.filter(game__in=game_ids).values_list("game", flat=True))


def _balance(rating: Rating) -> newcomers.Balance:
    rows = standing(RatingChange.objects.filter(user=rating.pk, against_newcomer=True))
    sums = rows.aggregate(paid=Sum("delta", default=0.0), owed=Sum("withheld", default=0.0))
    return newcomers.Balance(sums["paid"], sums["owed"])


def _pay(rating: Rating, payment: newcomers.Payment, **facts: object) -> None:
    rating.sigma = payment.sigma
    # Newcomers alone keep nobody on the board.
    if not facts.get("against_newcomer"):
        rating.raced_at = timezone.now()
    change(rating, payment.paid, races=1, withheld=payment.withheld, **facts)


def change(rating: Rating, delta: float, races: int, **facts: object) -> None:
    rating.mu += delta
    rating.races += races
    rating.listed = is_listed(rating, rating.user)
    rating.save(force_update=True)
    RatingChange.objects.create(user_id=rating.pk, delta=delta, mu=rating.mu, **facts)


def is_listed(rating: Rating, player: User) -> bool:
    return player.has_profile and rating.is_proven and not rating.is_provisional


def rating_of(player: User) -> Rating | None:
    return Rating.objects.filter(user=player).first()


def views_of(user_ids: Collection[int]) -> dict[int, RatingView]:
    return {
        each.pk: {"value": each.value, "races": each.races, "provisional": each.is_provisional}
        for each in sql.select(Rating, user_id=user_ids)
    }


def view_of(player: User) -> RatingView | None:
    return views_of([player.pk]).get(player.pk)
