"""The route of the queue."""

from typing import NotRequired

import msgspec
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils import timezone

from accounts.bans import refuse_if_banned
from accounts.players import acting_player, current_player
from core.addresses import client_address
from core.api import Answer, Body, endpoint
from games.deals import pool
from games.models import Game, Race
from games.shapes import RulesText
from social.matching import matchmaker, seeking


class Seeking(msgspec.Struct, forbid_unknown_fields=True):
    rules: RulesText = "classic"


class Match(seeking.Given):
    """The fields that are not required come to a seeker who asks for `figures`."""

    seeking: bool
    others: NotRequired[int]
    racing: NotRequired[int]
    alone_in_ms: NotRequired[float]


@endpoint("GET", "POST", "DELETE", query=("anew", "figures"))
def match(request: HttpRequest, sent: Body[Seeking]) -> Answer[Match]:
    """Race anyone: POST starts seeking, GET keeps the seek alive, and DELETE stops it."""
    get_token(request)
    if request.method == "POST":
        pool.refuse_unless_classic(sent.read().rules)
    player = acting_player(request) if request.method == "POST" else current_player(request)
    if player is None:
        return Answer({"seeking": False, "race": None, "game": None})
    if request.method == "POST":
        if "anew" in request.GET:
            seeking.leave_computer(player.pk)
        seeking.begin(player, client_address(request))
    elif request.method == "DELETE":
        seeking.stop(player.pk)
    else:
        refuse_if_banned(player)
    is_head = request.method == "HEAD"  # It changes nothing, so it starts no clock.
    since = seeking.since(player.pk) if is_head or seeking.keep_alive(player.pk) else None
    if since and not is_head and since <= timezone.now() - matchmaker.ALONE_AFTER:
        matchmaker.serve_alone(player.pk)
    # Asked last, so that a match made meanwhile is not taken for a seek that lapsed.
    found = seeking.given(player.pk)
    is_seeking = since is not None and not any(found.values())
    state = Match(seeking=is_seeking, race=found["race"], game=found["game"])
    if "figures" in request.GET and since:
        undecided = Race.objects.filter(closed="", reason="", kind=Race.Kind.MATCHED)
        state |= {
            "others": seeking.alive().exclude(pk=player.pk).count(),
            "racing": Game.objects.open().filter(seat__race__in=undecided).count(),
            "alone_in_ms": 1000 * (since + matchmaker.ALONE_AFTER - timezone.now()).total_seconds(),
        }
    return Answer(state)
