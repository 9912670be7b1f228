"""Proves every puzzle again, and compares attempts and ratings with the moves behind them."""

from collections.abc import Iterator
from math import isclose

from django.db.models import Count, Q, Sum

from accounts.models import User
from games.analysis.choices import Choices
from games.audit import Finding, batches
from games.puzzles import attempts
from games.puzzles.models import FIRST_RATING, Attempt, Puzzle, Rating


def findings() -> Iterator[Finding]:
    for puzzles in batches(Puzzle.objects.all()):
        yield from ((str(puzzle), _puzzle_faults(puzzle)) for puzzle in puzzles)
    for tries in batches(Attempt.objects.select_related("puzzle")):
        yield from ((str(attempt), _attempt_faults(attempt)) for attempt in tries)
    yield from _audit_ratings()


def _puzzle_faults(puzzle: Puzzle) -> list[str]:
    try:
        position = puzzle.position
    except ValueError as fault:
        return [f"its moves cannot be replayed: {fault}"]
    choices, left = Choices(position), position.left
    if not choices.can_win(left):
        return ["it cannot be won"]
    return [] if choices.has_trap(left) else ["no pair loses it"]


def _attempt_faults(attempt: Attempt) -> list[str]:
    try:
        status = attempts.judgement_of(attempt).status
    except ValueError as fault:
        return [f"its moves cannot be replayed: {fault}"]
    gave_up = (status, attempt.status) == ("playing", "failed")
    if status == attempt.status or gave_up:
        return []
    return [f"its status is stored as {attempt.status}, but should be {status}"]


def _audit_ratings() -> Iterator[Finding]:
    # One statement, so that an attempt that is ending is on both sides or on neither.
    players = User.objects.annotate(
        total=Sum("puzzle_attempts__change"), rated=Count("puzzle_attempts__change")
    ).filter(Q(rated__gt=0) | Q(puzzle_rating__isnull=False), is_active=True)
    rows = players.values_list(
        "pk", "puzzle_rating__value", "puzzle_rating__puzzles", "total", "rated"
    )
    for pk, value, puzzles, total, rated in rows:
        expected = FIRST_RATING + (total or 0)
        agrees = puzzles == rated and isclose(value, expected, abs_tol=0.01)
        fault = f"it should be {expected:.0f} from {rated} puzzles"
        yield str(Rating(pk=pk)), [] if agrees else [fault]
