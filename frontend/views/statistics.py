"""One's own statistics, and an account's public profile."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from accounts.models import User
from accounts.players import current_player, personal_page
from core import caching
from frontend.overview import Overview, overview_of
from games.deals import daily, pool
from games.practice import results
from games.puzzles import payloads
from leaderboard import calendars, charts, statistics, streaks
from leaderboard.lookup import subject_of_profile
from leaderboard.milestones import MILESTONES, career_of
from leaderboard.models import Tally
from leaderboard.paging import Page, parse_page
from leaderboard.ratings import board, changes, skill
from social.inbox import invitations


@personal_page
def own_statistics(request: HttpRequest) -> HttpResponse:
    return _statistics(request, current_player(request), is_profile=False)


@personal_page
def profile(request: HttpRequest, name: str) -> HttpResponse:
    return _statistics(request, subject_of_profile(name, current_player(request)), is_profile=True)


def _statistics(request: HttpRequest, subject: User | None, is_profile: bool) -> HttpResponse:
    is_own, overview = subject == current_player(request), overview_of(request, subject)
    context: dict[str, object] = {"subject": subject, "is_profile": is_profile, "is_own": is_own}
    rating = overview.cached(changes.rating_of, subject) if subject else None
    percentile = board.percentile(rating) if rating else None

    def figures() -> str:
        found = context | {"rating": rating, "percentile": percentile}
        if subject:
            found |= _figures(request, subject, overview, is_own, is_profile)
        if subject and rating:
            left = skill.PROVISIONAL_RACES - rating.races
            found |= {"races_left": left, "rating_chart": board.chart(subject)}
        return render_to_string("leaderboard/figures.html", found, request)

    key = (overview.version, request.get_full_path(), is_own, percentile)
    context["figures"] = caching.html(key, figures) if overview.version else figures()
    if subject and not is_own and (viewer := current_player(request)):
        own = overview_of(request)
        is_open = own.can_be_invited and not own.is_banned
        context["may_invite"] = is_open and invitations.may_invite(viewer, subject)
    return render(request, "leaderboard/stats.html", context)


def _figures(
    request: HttpRequest, subject: User, overview: Overview, is_own: bool, is_profile: bool
) -> dict[str, object]:
    # A browser can make results with undo up, so no profile shows them.
    found: dict[str, object] = {"undo": [] if is_profile else results.tallies(subject)}
    if not (tallies := statistics.tallies(subject)):
        return found
    rules = str(pool.parse_rules(request.GET.get("rules", tallies[0].rules)))
    today, streak = daily.today(), overview.cached(streaks.daily_streak, subject)
    month = calendars.parse_month(request.GET.get("month"), today)
    history = statistics.history(subject, rules, parse_page(request.GET.get("page")))
    rivals = parse_page(request.GET.get("rivals"))
    return found | {
        "rule_sets": sorted(tallies, key=lambda each: (-each.played, each.rules)),
        "tally": next((each for each in tallies if each.rules == rules), Tally(rules=rules)),
        "all_races": statistics.race_record(tallies),
        "form": statistics.form(subject, rules, history),
        "recent": statistics.RECENT,
        "rolling": charts.ROLLING,
        "history": history,
        "rivals": statistics.rivals(subject, rivals)
        if overview.has_opponent
        else Page([], rivals, False),
        "streak": streak,
        "is_banned": overview.is_banned,
        "milestones": {} if overview.is_banned else _milestones(tallies, streak.best, is_own),
        "rooms": statistics.room_record(subject),
        "lost": payloads.mistakes(subject) if is_own else None,
        "month": overview.cached(calendars.month_of, month, subject),
        "today": today,
    }


def _milestones(tallies: list[Tally], days: int, is_own: bool) -> dict[str, Any]:
    """Only their player sees those still to come."""
    career = career_of(tallies, days)
    reached = [each for each in MILESTONES if each.is_reached(career)]
    # Of each figure's goals, the nearest.
    ahead = {each.figure: each for each in reversed(MILESTONES) if each not in reached}
    coming = [(each, each.progress(career)) for each in MILESTONES if each in ahead.values()]
    return {"reached": reached, "coming": coming if is_own else [], "total": len(MILESTONES)}
