"""A player's statistics: their own, and an account's public profile."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import User
from accounts.players import current_player
from core.refusals import Refusal
from games.deals import daily, pool
from leaderboard import calendars, charts, standings, statistics
from leaderboard.models import Tally
from leaderboard.paging import parse_page


@require_safe
@never_cache
def own(request: HttpRequest) -> HttpResponse:
    return _page(request, current_player(request), is_profile=False)


@require_safe
@never_cache
def profile(request: HttpRequest, name: str) -> HttpResponse:
    subject = User.objects.named(name)
    if subject is None or not subject.has_profile:
        raise Refusal("not_found", _("No player has that name."), 404)
    return _page(request, subject, is_profile=True)


def _page(request: HttpRequest, subject: User | None, is_profile: bool) -> HttpResponse:
    context: dict[str, object] = {
        "subject": subject,
        "is_profile": is_profile,
        "is_own": subject == current_player(request),
    }
    tallies = statistics.tallies(subject) if subject else []
    if subject and tallies:
        rules = str(pool.parse_rules(request.GET.get("rules", tallies[0].rules)))
        today = daily.today()
        month = calendars.parse_month(request.GET.get("month"), today)
        context |= {
            "rule_sets": sorted(tallies, key=lambda each: (-each.played, each.rules)),
            "tally": next((each for each in tallies if each.rules == rules), Tally(rules=rules)),
            "all_races": statistics.race_record(tallies),
            "form": statistics.form(subject, rules),
            "recent": statistics.RECENT,
            "rolling": charts.ROLLING,
            "history": statistics.history(subject, rules, parse_page(request.GET.get("page"))),
            "rivals": statistics.rivals(subject, parse_page(request.GET.get("rivals"))),
            "streak": standings.daily_streak(subject),
            "month": calendars.month_of(month, subject),
            "today": today,
        }
    return render(request, "leaderboard/stats.html", context)
