"""Who the caller is, and an account's public profile."""

from typing import Annotated, TypedDict

import msgspec
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils.translation import gettext_lazy as _
from msgspec import Meta

from accounts import claiming, guests
from accounts.bans import active_ban
from accounts.players import current_player
from core.api import Answer, Body, endpoint
from core.refusals import Refusal
from games.links import origin_of
from games.races.seat import RatingView
from games.shapes import RulesText
from leaderboard import standings, statistics, streaks
from leaderboard.lookup import subject_of_profile
from leaderboard.milestones import MILESTONES, MilestoneView, career_of
from leaderboard.models import Tally
from leaderboard.ratings import changes


class Me(TypedDict):
    """`name` is null for a visitor, and `rating` before the first rated race."""

    name: str | None
    guest: bool
    rating: RatingView | None
    unclaimed: guests.Unclaimed | None


class Claim(msgspec.Struct, forbid_unknown_fields=True):
    mine: bool


class RuleSetFigures(TypedDict):
    """A player's counted games under one set of rules."""

    rules: RulesText
    played: int
    won: int
    unwinnable: int
    streak: int
    best_streak: int
    best_ms: int | None
    races_won: int
    races_lost: int
    races_drawn: int


class Profile(TypedDict):
    name: str
    url: str
    joined: Annotated[str, Meta(description="A month.", examples=["2026-09"])]
    rating: RatingView | None
    daily_streak: int
    best_daily_streak: int
    rule_sets: list[RuleSetFigures]
    milestones: list[MilestoneView]


@endpoint("GET")
def me(request: HttpRequest) -> Answer[Me]:
    """Who the caller is. It also sets the `csrftoken` cookie."""
    get_token(request)
    return Answer(_me(request))


@endpoint("POST")
def claim(request: HttpRequest, sent: Body[Claim]) -> Answer[Me]:
    """Merge this browser's guest into the account, or keep it apart until the next log-out."""
    is_mine = sent.read().mine
    if not request.user.is_authenticated:
        raise Refusal("logged_out", _("Log in first."), 401)
    claiming.answer(request, request.user, is_mine)
    return Answer(_me(request))


def _me(request: HttpRequest) -> Me:
    if (player := current_player(request)) is None:
        return {"name": None, "guest": True, "rating": None, "unclaimed": None}
    guest = guests.unclaimed(request)
    return {
        "name": player.username,
        "guest": player.is_guest,
        "rating": changes.view_of(player),
        "unclaimed": guests.view_of(guest) if guest else None,
    }


@endpoint("GET")
def profile(request: HttpRequest, name: str) -> Answer[Profile]:
    """An account's profile. A private one is shown only to its owner."""
    subject = subject_of_profile(name, current_player(request))
    tallies, streak = statistics.tallies(subject), streaks.daily_streak(subject)
    career, earned = career_of(tallies, streak.best), () if active_ban(subject) else MILESTONES
    return Answer(
        {
            "name": subject.username,
            "url": origin_of(request) + standings.profile_path(subject.username),
            "joined": f"{subject.date_joined:%Y-%m}",
            "rating": changes.view_of(subject),
            "daily_streak": streak.current,
            "best_daily_streak": streak.best,
            "rule_sets": [*map(_figures, tallies)],
            "milestones": [each.view() for each in earned if each.is_reached(career)],
        }
    )


def _figures(tally: Tally) -> RuleSetFigures:
    return {
        "rules": tally.rules,
        "played": tally.played,
        "won": tally.won,
        "unwinnable": tally.unwinnable,
        "streak": tally.streak,
        "best_streak": tally.best_streak,
        "best_ms": tally.best_ms,
        "races_won": tally.races_won,
        "races_lost": tally.races_lost,
        "races_drawn": tally.races_drawn,
    }
