"""The routes of the queue, the change that a game made to a rating, and the rating board."""

from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.bans import refuse_if_banned
from accounts.models import User
from accounts.players import acting_player, current_player, personal_page
from core.addresses import client_address
from core.refusals import Refusal
from games import lookup
from games.api.endpoint import answer, body, endpoint
from games.deals import pool
from games.models import Game, Race
from leaderboard.paging import parse_page
from leaderboard.views import TABS
from matching import board, matchmaker, ratings, seeking, skill
from matching.models import CONTESTS, Rating, RatingChange


class Seeking(msgspec.Struct):
    """Other fields are ignored, as are bodies of other types: released clients may send them."""

    rules: str = "classic"


@endpoint("GET", "POST", "DELETE")
def match(request: HttpRequest) -> HttpResponse:
    get_token(request)
    if request.method == "POST" and request.content_type == "application/json":
        pool.refuse_unless_classic(body(request, Seeking).rules)
    player = acting_player(request) if request.method == "POST" else current_player(request)
    if player is None:
        return answer({"seeking": False, "race": None, "game": None})
    if request.method == "POST":
        if "anew" in request.GET:
            seeking.leave_computer(player.pk)
        seeking.begin(player, client_address(request))
    elif request.method == "DELETE":
        seeking.stop(player.pk)
    else:
        refuse_if_banned(player)
    since = seeking.since(player.pk) if seeking.keep_alive(player.pk) else None
    if since and since <= timezone.now() - matchmaker.ALONE_AFTER:
        matchmaker.serve_alone(player.pk)
    # Asked last, so that a match made meanwhile is not taken for a seek that lapsed.
    found = seeking.given(player.pk)
    state = {"seeking": since is not None and not any(found.values()), **found}
    if "figures" in request.GET and since:
        undecided = Race.objects.filter(closed="", reason="", rated_round__gt=0)
        state |= {
            "others": seeking.alive().exclude(pk=player.pk).count(),
            "racing": Game.objects.open().filter(seat__race__in=undecided).count(),
            "alone_in_ms": 1000 * (since + matchmaker.ALONE_AFTER - timezone.now()).total_seconds(),
        }
    return answer(state)


@endpoint("GET")
def game_rating(request: HttpRequest, public_id: str) -> HttpResponse:
    game, player = lookup.find_game(public_id), current_player(request)
    if player is None or game.user_id != player.pk:
        raise Refusal("not_yours", _("Only its player can see what a game did to a rating."), 403)
    return answer(rating_of(game, player))


def rating_of(game: Game, player: User) -> dict[str, Any]:
    change = RatingChange.objects.filter(game=game).first()
    if change and change.kind in CONTESTS and change.corrections.count() % 2 == 0:
        moved = {"value": round(change.mu), "points": change.points}
    else:
        moved = None
    return {
        "change": moved,
        "rating": ratings.view(Rating.objects.filter(user=player).first()),
    }


@personal_page
def rating_board(request: HttpRequest) -> HttpResponse:
    viewer = current_player(request)
    own = Rating.objects.filter(user=viewer).first() if viewer else None
    context = {
        "kind": "ratings",
        "tabs": TABS,
        "page": board.page(parse_page(request.GET.get("page"))),
        "own": own,
        "own_rank": own and board.rank_of(own),
        "races_needed": skill.PROVISIONAL_RACES,
        "races_left": skill.PROVISIONAL_RACES - own.races if own else None,
        "active_days": board.ACTIVE_DAYS,
    }
    return render(request, "matching/board.html", context)
