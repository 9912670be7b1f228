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
        "ban_notice": cache(partial(_ban_notice, request)),
        "ban_appeal": cache(partial(_ban_appeal, request)),
        "guest_question": cache(partial(_guest_question, request)),
    }


def _ban_notice(request: HttpRequest) -> str:
    player = current_player(request)
    ban = player and overview_of(request).is_banned and bans.active_ban(player)
    return bans.refusal(ban).message if ban else ""


def _ban_appeal(request: HttpRequest) -> object:
    player = current_player(request)
    return getattr(player and bans.active_ban(player), "appeal", None)


def _guest_question(request: HttpRequest) -> dict[str, Any]:
    if not request.user.is_authenticated or guests.ANSWER_KEY in request.session:
        return {}
    guest = guests.unclaimed(request)
    return {
        "is_asked": guest or not guest_of(request.session),
        "guest": guest and guests.view_of(guest),
        "clubs": guest and guest.memberships.count(),
    }
