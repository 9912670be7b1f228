"""Reads ratings for pages: the board, a player's percentile, and the chart of their history."""

import math
from collections import Counter
from datetime import timedelta
from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef, QuerySet
from django.db.models.functions import Floor
from django.utils import timezone

from accounts.models import Ban, User
from core import caching
from leaderboard import paging
from leaderboard.ratings.models import Rating, RatingChange

ACTIVE_DAYS = 30
ROWS = 50
CHARTED = 100
# A percentile among fewer says nothing.
MIN_FOR_PERCENTILE = 5
_TICK = 50


class Row(NamedTuple):
    rank: int
    rating: Rating


class Chart(NamedTuple):
    points: str
    ticks: tuple[int, int, int]
    first: int
    last: int


def page(number: int) -> paging.Page[Row]:
    window = paging.window(number, ROWS)
    shown = _listed().order_by("-mu", "-user").values("user")[window]
    ratings = Rating.objects.filter(user__in=shown).select_related("user").order_by("-mu", "-user")
    rows = (Row(rank, rating) for rank, rating in enumerate(ratings, window.start + 1))
    return paging.page_of(rows, number, ROWS)


def rank_of(rating: Rating) -> int | None:
    """Its place on the board, if it is there."""
    if not _listed().filter(pk=rating.pk).exists():
        return None
    tied = _listed().filter(mu=rating.mu, user__gt=rating.pk).count()
    return _count(mu__gt=rating.mu) + tied + 1


def percentile(rating: Rating) -> int | None:
    """The share of the others on the board who are rated lower, rounded down."""
    if rating.is_provisional:
        return None
    counts = caching.count("ratings", _counts_by_points, size=lambda counts: counts.total())
    below = sum(count for points, count in counts.items() if points < math.floor(rating.mu))
    is_active = rating.raced_at > timezone.now() - timedelta(ACTIVE_DAYS)
    others = max(below, counts.total() - (rating.listed and is_active))
    return 100 * below // others if others >= MIN_FOR_PERCENTILE else None


def chart(player: User) -> Chart | None:
    """In a box 100 wide and 100 high, as the other charts are."""
    changes = player.rating_changes.exclude(kind=RatingChange.Kind.WAIVED).order_by("-pk")
    latest = list(changes[:CHARTED])[::-1]
    if not latest:
        return None
    values = [latest[0].mu - latest[0].delta, *(each.mu for each in latest)]
    low, high = int(min(values) // _TICK) * _TICK, int(max(values) // _TICK + 1) * _TICK
    points = (
        f"{100 * at / len(latest):.1f},{100 * (high - value) / (high - low):.1f}"
        for at, value in enumerate(values)
    )
    ticks = (high, (high + low) // 2, low)
    return Chart(" ".join(points), ticks, round(values[0]), round(values[-1]))


def _counts_by_points() -> Counter[int]:
    return Counter(dict(_listed().values_list(Floor("mu")).annotate(Count("pk"))))


def _count(**mu: float) -> int:
    """Counting everyone and then the few who are banned is quicker than testing each row."""
    banned = Ban.objects.active().filter(Exists(_active().filter(user=OuterRef("user"), **mu)))
    return _active().filter(**mu).count() - banned.values("user").distinct().count()


def _listed() -> QuerySet[Rating]:
    return _active().exclude(user__in=Ban.objects.active().values("user"))


def _active() -> QuerySet[Rating]:
    return Rating.objects.filter(listed=True, raced_at__gt=timezone.now() - timedelta(ACTIVE_DAYS))
