"""What every page shows of its player. Each value is looked up when a template first reads it."""

from functools import cache, partial
from typing import Any

from django.http import HttpRequest

from accounts import bans, guests
from accounts.players import current_player, guest_of
from frontend.overview import overview_of


def player_notices(request: HttpRequest) -> dict[str, Any]:
    if not hasattr(request, "user"):  # Some error pages are drawn before there is one.
        return {}
    return {
        "overview": cache(partial(overview_of, request)),
        "own_ban": cache(partial(_own_ban, request)),
        "guest_question": cache(partial(_guest_question, request)),
    }


def _own_ban(request: HttpRequest) -> dict[str, Any]:
    player = current_player(request)
    ban = player and overview_of(request).is_banned and bans.active_ban(player)
    if not ban:
        return {}
    return {"notice": bans.refusal(ban).message, "appeal": lambda: getattr(ban, "appeal", None)}


def _guest_question(request: HttpRequest) -> dict[str, Any]:
    if not request.user.is_authenticated or guests.ANSWER_KEY in request.session:
        return {}
    guest = guests.unclaimed(request)
    return {
        "is_asked": guest or not guest_of(request.session),
        "guest": guest and guests.view_of(guest),
        "clubs": guest and guest.memberships.count(),
    }
