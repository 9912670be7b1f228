"""Reminds a player whose streak is about to end, while they are likely to be awake."""

import datetime as dt
from zoneinfo import ZoneInfo

from django.db.models import Exists, OuterRef
from django.utils import timezone

from games.deals import daily
from games.deals.daily import DAY
from leaderboard import boards, streaks
from leaderboard.models import Standing
from social.push.models import Kind, Message, Subscription

NOTICE = dt.timedelta(hours=3)
# By the player's clock: the first and the last hour to remind at, and when it is too late to.
MORNING, EVENING, NIGHT = dt.time(9), dt.time(19), dt.time(22)


def window(deadline: dt.datetime, zone: ZoneInfo) -> tuple[dt.datetime, dt.datetime]:
    """From the last waking hour that leaves time to play, until the deadline or that night."""
    latest = (deadline - NOTICE).astimezone(zone)
    date = latest.date() if latest.time() >= MORNING else latest.date() - DAY
    evening, night = (dt.datetime.combine(date, hour, zone) for hour in (EVENING, NIGHT))
    return min(latest, evening), min(deadline, night)


def add_due() -> None:
    today, now = daily.today(), timezone.now()
    wins = Standing.objects.filter(user=OuterRef("user"))
    before = wins.filter(board__in=boards.wins_of(today - 2 * DAY))
    topic = f"streak-{today}"
    at_risk = Subscription.objects.exclude(time_zone="").filter(
        Exists(before.filter(streak__gte=streaks.WORTH_TELLING)),
        ~Exists(wins.filter(board__in=boards.wins_of(today - DAY))),
        ~Exists(Message.objects.filter(subscription=OuterRef("pk"), topic=topic)),
    )
    due = []
    for each in at_risk:
        opens, closes = window(daily.end_of(today), ZoneInfo(each.time_zone))
        if Kind.STREAK in each.kinds and opens <= now < closes:
            about = {"kind": Kind.STREAK, "topic": topic, "lapses_at": closes, "due_at": now}
            due.append(Message(subscription=each, **about))
    Message.objects.bulk_create(due, ignore_conflicts=True)
