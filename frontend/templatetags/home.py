"""What the front page remembers of a player, from the applications above ``games``."""

import datetime as dt
from typing import Any, NamedTuple

from django import template
from django.utils import timezone

from accounts.models import User
from games.deals import daily
from games.models import Game, Result
from games.play.finish import MILLISECOND
from leaderboard import boards, standings
from leaderboard.ledger import DAY
from matching.models import Rating
from social import greeting, items

register = template.Library()
DAYS_SHOWN, NEWS_SHOWN = 7, 3


class Daily(NamedTuple):
    date: dt.date
    week: list[tuple[dt.date, str]]
    """The days up to this one, each marked ``won``, ``tried`` or not at all."""
    streak: int
    mark: str
    win: standings.Row | None = None


@register.simple_tag(takes_context=True)
def dailies(context: template.Context) -> dict[str, Any]:
    """Tomorrow's too, so that a page left open turns at midnight with no request."""
    ms_left, today, player = daily.time_left() // MILLISECOND, daily.today(), context["player"]
    marks = _marks(player, today - DAYS_SHOWN * DAY) if context["reach"].has_played else {}
    streak = standings.daily_streak(player).current if "won" in marks.values() else 0
    is_won = marks.get(today) == "won"
    win = standings.view(boards.day(today), player, size=1).own if is_won else None

    def week_to(date: dt.date) -> list[tuple[dt.date, str]]:
        days = (date - back * DAY for back in reversed(range(DAYS_SHOWN)))
        return [(day, marks.get(day, "")) for day in days]

    return {
        "today": Daily(today, week_to(today), streak, marks.get(today, ""), win),
        "tomorrow": Daily(today + DAY, week_to(today + DAY), streak if is_won else 0, ""),
        "ms_left": ms_left,
    }


@register.simple_tag(takes_context=True)
def own_rating(context: template.Context) -> Rating | None:
    has_played = context["reach"].has_played
    return Rating.objects.filter(user=context["player"].pk).first() if has_played else None


@register.simple_tag(takes_context=True)
def unread_news(context: template.Context) -> list[items.Item]:
    """Less what has lapsed, and an invitation that is ringing on the page already."""
    if not context["reach"].unread:
        return []
    rung = timezone.now() - greeting.RINGS_FOR
    return [
        item
        for item in items.of(context["player"], NEWS_SHOWN, read=False)
        if item.state != "closed" and (item.state != "open" or item.notice.at <= rung)
    ]


def _marks(player: User, after: dt.date) -> dict[dt.date | None, str]:
    results = Result.objects.filter(
        user=player.pk, date__gt=after, kind=Game.Kind.DAILY, voided_at=None
    )
    found = list(results.values_list("date", "outcome").distinct())
    won = {date: "won" for date, outcome in found if outcome == Game.Status.WON}
    return {date: "tried" for date, _ in found} | won
