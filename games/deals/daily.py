"""Each UTC date's deal. One boundary, midnight UTC, serves deal, board and countdown."""

import datetime as dt
import threading

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from core.refusals import Refusal
from core.waiting import make_way
from games.deals import pool, solver_pool
from games.models import DailyDeal, Deal
from games.solver import dealing

FIRST_DATE = dt.date(2026, 1, 1)
DAY = dt.timedelta(days=1)
DAYS_AHEAD = 7
ATTEMPT_LIMIT = dt.timedelta(hours=2)
# By weekday: harder each day from Monday to Saturday, then a middling Sunday.
GRADES = (0, 1, 2, 3, 4, 5, 2)

_dealing = threading.Lock()


def today() -> dt.date:
    return timezone.now().astimezone(dt.UTC).date()


def parse_date(text: str) -> dt.date:
    try:
        date = dt.date.fromisoformat(text)
    except ValueError:
        date = None
    if date is None or date.isoformat() != text:
        raise Refusal("bad_date", _("Write the date as year, month and day: 2026-09-17."))
    return date


def end_of(date: dt.date) -> dt.datetime:
    return dt.datetime.combine(date + DAY, dt.time(), dt.UTC)


def time_left() -> dt.timedelta:
    """Until the next daily opens."""
    return end_of(today()) - timezone.now()


def keeps_streak(date: dt.date, won_at: dt.datetime, time_ms: int) -> bool:
    """Whether a first win after the day came in time: on the next, or in an attempt begun then."""
    took = dt.timedelta(milliseconds=time_ms)
    return (won_at - took if took <= ATTEMPT_LIMIT else won_at) < end_of(date + DAY)


def refuse_unless_open(date: dt.date) -> None:
    if not FIRST_DATE <= date <= today():
        raise Refusal("not_found", _("There is no daily for that date."), 404)


def daily_for(date: dt.date) -> DailyDeal:
    """A date's daily, dealt here and now if no worker has got to it. Future dates are refused."""
    refuse_unless_open(date)
    if stored := _stored(date):
        return stored
    # Of a class that asks together, one deals it and the rest wait.
    make_way()
    with _dealing:
        return _stored(date) or _create(date, dealing.graded_deal(GRADES[date.weekday()]))


def prepare_ahead() -> None:
    """Deal and solve today and the coming week. Several workers may do so at once."""
    for days in range(DAYS_AHEAD + 1):
        date = today() + dt.timedelta(days)
        daily = _stored(date)
        if daily is None:
            daily = _create(
                date, solver_pool.AHEAD.run(dealing.graded_deal, GRADES[date.weekday()])
            )
        pool.search(daily.deal, solver_pool.AHEAD)


def deal_of(graded: dealing.GradedDeal) -> Deal:
    return pool.store(pool.CLASSIC, graded, ease=graded.ease)


def _stored(date: dt.date) -> DailyDeal | None:
    return next(iter(DailyDeal.objects.select_related("deal").filter(date=date)), None)


def _create(date: dt.date, graded: dealing.GradedDeal) -> DailyDeal:
    try:
        with transaction.atomic():
            return DailyDeal.objects.create(date=date, deal=deal_of(graded))
    except IntegrityError:
        return DailyDeal.objects.select_related("deal").get(date=date)
