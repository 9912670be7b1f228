"""One's own statistics, and an account's public profile."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.bans import active_ban
from accounts.models import User
from accounts.players import current_player, personal_page
from games.deals import daily, pool
from games.practice import results
from games.puzzles import payloads
from leaderboard import calendars, charts, standings, statistics
from leaderboard.lookup import subject_of_profile
from leaderboard.milestones import MILESTONES, career_of
from leaderboard.models import Tally
from leaderboard.paging import parse_page
from leaderboard.ratings import board, skill
from leaderboard.ratings.models import Rating


@personal_page
def own_statistics(request: HttpRequest) -> HttpResponse:
    return _statistics(request, current_player(request), is_profile=False)


@personal_page
def profile(request: HttpRequest, name: str) -> HttpResponse:
    return _statistics(request, subject_of_profile(name, current_player(request)), is_profile=True)


def _statistics(request: HttpRequest, subject: User | None, is_profile: bool) -> HttpResponse:
    is_own = subject == current_player(request)
    context: dict[str, object] = {
        "subject": subject,
        "is_profile": is_profile,
        "is_own": is_own,
    }
    if subject:
        # A browser can make results with undo up, so no profile shows them.
        context |= _rating(subject) | {"undo": [] if is_profile else results.tallies(subject)}
    tallies = statistics.tallies(subject) if subject else []
    if subject and tallies:
        rules = str(pool.parse_rules(request.GET.get("rules", tallies[0].rules)))
        today, streak = daily.today(), standings.daily_streak(subject)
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
            "streak": streak,
            "milestones": {} if active_ban(subject) else _milestones(tallies, streak.best, is_own),
            "rooms": statistics.room_record(subject),
            "lost": payloads.mistakes(subject) if is_own else None,
            "month": calendars.month_of(month, subject),
            "today": today,
        }
    return render(request, "leaderboard/stats.html", context)


def _rating(subject: User) -> dict[str, object]:
    if (rating := Rating.objects.filter(user=subject).first()) is None:
        return {}
    return {
        "rating": rating,
        "races_left": skill.PROVISIONAL_RACES - rating.races,
        "percentile": board.percentile(rating),
        "rating_chart": board.chart(subject),
    }


def _milestones(tallies: list[Tally], days: int, is_own: bool) -> dict[str, Any]:
    """Only their player sees those still to come."""
    career = career_of(tallies, days)
    reached = [each for each in MILESTONES if each.is_reached(career)]
    # Of each figure's goals, the nearest.
    ahead = {each.figure: each for each in reversed(MILESTONES) if each not in reached}
    coming = [(each, each.progress(career)) for each in MILESTONES if each in ahead.values()]
    return {"reached": reached, "coming": coming if is_own else [], "total": len(MILESTONES)}
