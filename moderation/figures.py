"""How busy the site is, counted from what it stores anyway. No figure is about one player."""

import datetime as dt
import threading
from statistics import median
from typing import NamedTuple

from cachetools import TTLCache, cached
from django.db.models import Count, Q
from django.utils import timezone

from accounts.models import User
from games.deals import daily
from games.models import Game, Presence, Race
from social.matching import seeking
from social.matching.models import Wait

DAYS = 30


class Day(NamedTuple):
    players: int
    came_back: int
    """Those of its players who were first here on an earlier day."""
    games: int
    races: int
    daily: int
    sign_ups: int
    wait: float | None


def right_now() -> dict[str, int]:
    here = Presence.objects.exclude(user=None).values("user")
    playing = Game.objects.open().filter(user__in=here, ends_at__gt=timezone.now())
    return {
        "Players here": here.distinct().count(),
        "At a table": playing.filter(user__in=here.filter(is_own=False))
        .values("user")
        .distinct()
        .count(),
        "Races under way": Race.objects.filter(closed="", starts_at__isnull=False).count(),
        "Waiting for a match": seeking.alive().count(),
    }


def last_days() -> dict[dt.date, Day]:
    """By UTC date, the oldest first, with today so far."""
    today = daily.today()
    dates = [today - back * daily.DAY for back in reversed(range(DAYS))]
    return {date: (_today if date == today else _past)(date) for date in dates}


def _count(date: dt.date) -> Day:
    start, end = daily.end_of(date - daily.DAY), daily.end_of(date)
    played = Game.objects.filter(started_at__gte=start, started_at__lt=end).aggregate(
        players=Count("user", distinct=True),
        came_back=Count("user", distinct=True, filter=Q(user__date_joined__lt=start)),
        games=Count("pk"),
        races=Count("seat__race", distinct=True),
        daily=Count("user", distinct=True, filter=Q(mode=Game.Mode.DAILY)),
    )
    joined = User.objects.filter(is_guest=False, date_joined__gte=start, date_joined__lt=end)
    waits = list(Wait.objects.filter(date=date).values_list("seconds", flat=True))
    return Day(**played, sign_ups=joined.count(), wait=median(waits) if waits else None)


# A day that is over changes only as accounts are deleted.
_past = cached(TTLCache(2 * DAYS, 6 * 3600), lock=threading.Lock())(_count)
_today = cached(TTLCache(1, 60), lock=threading.Lock())(_count)


def forget() -> None:
    _past.cache_clear()
    _today.cache_clear()
