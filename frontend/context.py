"""What every page shows of its player. Each value is looked up when a template first reads it."""

from functools import cache, partial
from typing import Any

from django.http import HttpRequest

from accounts import bans, guests
from accounts.players import current_player, guest_of
from social.inbox import pushes


def player_notices(request: HttpRequest) -> dict[str, Any]:
    if not hasattr(request, "user"):  # Some error pages are drawn before there is one.
        return {}
    return {
        "reach": partial(reach_of, request),
        "ban_notice": cache(partial(_ban_notice, request)),
        "guest_question": cache(partial(_guest_question, request)),
    }


def reach_of(request: HttpRequest) -> pushes.Reach:
    if not hasattr(request, "_reach"):
        player = current_player(request)
        request.__dict__["_reach"] = pushes.reach_of(player.pk) if player else pushes.Reach()
    reach: pushes.Reach = request.__dict__["_reach"]
    return reach


def _ban_notice(request: HttpRequest) -> str:
    player = current_player(request)
    ban = player and reach_of(request).is_banned and bans.active_ban(player)
    return bans.refusal(ban).message if ban else ""


def _guest_question(request: HttpRequest) -> dict[str, Any]:
    if not request.user.is_authenticated or guests.ANSWER_KEY in request.session:
        return {}
    guest = guests.unclaimed(request)
    return {
        "is_asked": guest or not guest_of(request.session),
        "guest": guest and guests.view_of(guest),
        "clubs": guest and guest.memberships.count(),
    }
