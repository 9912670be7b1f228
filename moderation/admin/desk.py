"""The admin's front page: what needs attention, the most urgent cases, and how busy the site is."""

import datetime as dt
from collections.abc import Callable, Iterable
from typing import Any

from django.contrib.admin.models import LogEntry
from django.template.defaultfilters import pluralize

from accounts.models import User
from games.deals import daily
from games.models import DailyDeal, Race, Result
from moderation import figures
from moderation.admin import cases
from moderation.admin.display import link, link_to, list_of
from moderation.cases import queue
from moderation.history import object_of

SHOWN = 8
CHARTS = {
    "players": "Players",
    "came_back": "Came back",
    "sign_ups": "Sign-ups",
    "games": "Games",
    "races": "Races",
    "daily": "The daily’s players",
    "wait": "Wait for a match",
}
# Gives a sentence for each thing that is wrong with the machine, to this reader.
Watch = Callable[[User], Iterable[str]]


def context(moderator: User, watch: Watch) -> dict[str, Any]:
    if not moderator.has_perm("games.view_report"):
        return {}
    is_judge = moderator.has_perms(cases.PERMISSIONS)
    waiting = queue.for_moderator(moderator) if is_judge else []
    # What is done to a result, a ban or a report is in its player's history too, or is a detail.
    log = LogEntry.objects.exclude(content_type__model__in=["result", "ban", "report"])
    latest = log.select_related("user", "content_type").order_by("-pk")[:SHOWN]
    for entry in latest:
        entry.__dict__["about"] = link_to(object_of(entry)) or "Since deleted"
    days = figures.last_days()
    return {
        "alarms": [*watch(moderator), *_held(waiting), *_unready_dailies()],
        "is_judge": is_judge,
        "case_count": len(waiting),
        "cases": cases.rows(waiting[:SHOWN]),
        "now": figures.right_now(),
        "races_url": list_of(Race, phase="racing"),
        "charts": [_chart(title, name, days) for name, title in CHARTS.items()],
        "days": list(days.items())[::-1],
        "history": latest,
    }


def _held(waiting: list[queue.Waiting]) -> list[str]:
    if not (count := sum(each.held for each in waiting)):
        return []
    words = f"{count:,} held result{pluralize(count, ' is,s are')} on no board until you decide."
    return [link(list_of(Result, standing="held"), words)]


def _unready_dailies() -> list[str]:
    dates = [daily.today(), daily.today() + daily.DAY]
    if DailyDeal.objects.filter(date__in=dates, deal__searched=True).count() == len(dates):
        return []
    words = (
        "Today’s or tomorrow’s daily is not solved yet. The site sees to that by itself, "
        "and players get a deal on the day in any case."
    )
    return [link(list_of(DailyDeal), words)]


def _chart(title: str, name: str, days: dict[dt.date, figures.Day]) -> dict[str, Any]:
    values = {date: getattr(day, name) for date, day in days.items()}
    top = max(filter(None, values.values()), default=0)

    def written(value: float | None) -> str:
        return "–" if value is None else f"{value:.1f} s" if name == "wait" else f"{value:,}"

    heights = {
        date: max(2, round(100 * value / top)) if value else 0 for date, value in values.items()
    }
    return {
        "title": title,
        "today": written([*values.values()][-1]),
        "most": written(top or None) if name == "wait" else written(top),
        "bars": [(date, written(values[date]), h, 100 - h) for date, h in heights.items()],
    }
