"""When an event is held."""

import datetime as dt
from zoneinfo import ZoneInfo

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from core.refusals import Refusal
from social.events.models import Event

LOBBY_OPENS = dt.timedelta(minutes=10)
FURTHEST = dt.timedelta(days=366)
WEEK = dt.timedelta(weeks=1)
# For calendars, which want an end.
USUAL_ROUND = dt.timedelta(minutes=5)


def check_start(moment: dt.datetime) -> dt.datetime:
    now = timezone.now()
    if not now < moment <= now + FURTHEST:
        raise Refusal("bad_time", _("Choose a time in the coming year."))
    return moment.astimezone(dt.UTC)


def hour_of(moment: dt.datetime, zone: str) -> dt.time:
    return moment.astimezone(ZoneInfo(zone)).time()


def next_week(event: Event) -> dt.datetime:
    """The first that is yet to come. An hour that the clocks skip is taken as the one after."""
    assert event.weekly_at is not None
    zone = ZoneInfo(event.time_zone)
    date, start = event.starts_at.astimezone(zone).date(), event.starts_at
    while start <= max(event.starts_at, timezone.now()):
        date += WEEK
        start = dt.datetime.combine(date, event.weekly_at, zone).astimezone(dt.UTC)
    return start


def usual_length(event: Event) -> dt.timedelta:
    return event.rounds * USUAL_ROUND + (event.rounds - 1) * dt.timedelta(seconds=event.break_s)
