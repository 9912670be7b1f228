"""What needs a moderator's attention."""

from datetime import timedelta
from typing import Any

from django.contrib.admin.models import LogEntry
from django.db.models import QuerySet

from accounts.models import User
from games.deals import daily
from games.models import DailyDeal, Race, Report
from moderation.admin.dailies import readiness
from moderation.admin.display import list_of, page_of
from moderation.admin.lists import MAX_ROWS
from moderation.admin.races import IN_PROGRESS
from moderation.admin.reports import FLAGS, OPEN

SHOWN = 6


def needing_attention(moderator: User) -> dict[str, Any]:
    waiting = Report.objects.filter(status=OPEN).select_related("player").order_by("pk")
    racing = Race.objects.filter(IN_PROGRESS).prefetch_related("seats__user").order_by("-pk")
    context: dict[str, Any] = {}
    if moderator.has_perm("games.view_report"):
        context["reports"] = _queue(waiting.exclude(FLAGS), status=OPEN, source="players")
        context["flags"] = _queue(waiting.filter(FLAGS), status=OPEN, source="flags")
        # What is done to a result or a ban is in its player's history too.
        log = LogEntry.objects.exclude(content_type__model__in=["result", "ban"])
        context["history"] = log.select_related("user", "content_type").order_by("-pk")[:SHOWN]
    if moderator.has_perm("games.view_race"):
        context["races"] = _queue(racing, phase="racing")
    if moderator.has_perm("games.view_dailydeal"):
        context |= _coming_dailies()
    return context


def _queue(rows: QuerySet[Any], **query: str) -> dict[str, Any]:
    count = rows.order_by().values("pk")[:MAX_ROWS].count()
    return {
        "count": f"{count:,}+" if count == MAX_ROWS else count,
        "first": [(each, page_of(each)) for each in rows[:SHOWN]],
        "url": list_of(rows.model, **query),
    }


def _coming_dailies() -> dict[str, Any]:
    dates = [daily.today() + timedelta(days) for days in range(daily.DAYS_AHEAD + 1)]
    days = DailyDeal.objects.select_related("deal").in_bulk(dates, field_name="date")
    return {
        "dailies": [
            (date, readiness(days.get(date)), page_of(days[date]) if date in days else None)
            for date in dates
        ],
        "dailies_ready": sum(day.deal.searched for day in days.values()),
    }
