"""Rates players and puzzles against each other. Callers hold the player's lock."""

from typing import NamedTuple

from django.db.models import F, QuerySet
from openskill.models import BradleyTerryFull

from games.puzzles.models import FIRST_DEVIATION, FIRST_RATING, Attempt, Puzzle, Rating

# With this beta, 400 points are odds of about ten to one. Tau lets a settled rating keep moving.
# The library's own gamma is made for many teams, and would settle a rating far more slowly.
_MODEL = BradleyTerryFull(
    mu=FIRST_RATING, sigma=FIRST_DEVIATION, beta=120, tau=8, gamma=lambda *_: 1.0
)


class Skill(NamedTuple):
    value: float
    deviation: float


def rate(attempt: Attempt) -> None:
    """Move both ratings by an attempt that has just ended, and note the changes on it."""
    rating = Rating.objects.filter(pk=attempt.user_id).first() or Rating(pk=attempt.user_id)
    puzzles = Puzzle.objects.filter(pk=attempt.puzzle_id)
    locked = puzzles.select_for_update(no_key=True).values_list("rating", "deviation")
    attempt.puzzle_rating, attempt.puzzle_deviation = locked.get()
    puzzle = _apply(rating, attempt)
    attempt.puzzle_change = puzzle.value - attempt.puzzle_rating
    puzzles.update(rating=puzzle.value, deviation=puzzle.deviation)
    rating.save()


def rate_again(user_id: int) -> None:
    """Work a player's rating out from their attempts, of which only a puzzle's first counts."""
    rating, met, changed = Rating(pk=user_id), set(), []
    for attempt in Attempt.objects.filter(user=user_id).exclude(ended_at=None).order_by("ended_at"):
        before = attempt.change
        if attempt.puzzle_id in met:
            attempt.change = None
        elif attempt.change is not None:
            _apply(rating, attempt)
        met.add(attempt.puzzle_id)
        if attempt.change != before:
            changed.append(attempt)
    Attempt.objects.bulk_update(changed, ["change"], batch_size=200)
    if rating.puzzles:
        rating.save()


def toggle_refunds(attempts: QuerySet[Attempt]) -> None:
    """Undo what attempts did to their puzzles' ratings, or do it again."""
    for each in attempts.order_by("puzzle_id"):
        change = each.puzzle_change if each.refunded else -each.puzzle_change
        Puzzle.objects.filter(pk=each.puzzle_id).update(rating=F("rating") + change)
        Attempt.objects.filter(pk=each.pk).update(refunded=not each.refunded)


def _apply(rating: Rating, attempt: Attempt) -> Skill:
    """Change the player's rating, and give the puzzle's new one."""
    sides = (rating.value, rating.deviation), (attempt.puzzle_rating, attempt.puzzle_deviation)
    ranks = [0.0, 1.0] if attempt.status == Attempt.Status.SOLVED else [1.0, 0.0]
    [player], [puzzle] = _MODEL.rate([[_MODEL.rating(*side)] for side in sides], ranks)
    attempt.change = player.mu - rating.value
    rating.value, rating.deviation, rating.puzzles = player.mu, player.sigma, rating.puzzles + 1
    return Skill(puzzle.mu, puzzle.sigma)
