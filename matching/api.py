"""The routes of the queue, of the change that a game made to a rating, and of the rating board."""

from typing import NotRequired, TypedDict

import msgspec
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.bans import refuse_if_banned
from accounts.players import acting_player, current_player
from core.addresses import client_address
from core.refusals import Refusal
from games import lookup
from games.api.endpoint import Answer, Body, endpoint
from games.deals import pool
from games.models import Game, Race
from games.shapes import RulesText
from leaderboard.paging import parse_page
from matching import board, matchmaker, ratings, seeking
from matching.models import CONTESTS, Rating, RatingChange


class Seeking(msgspec.Struct):
    """Other fields are ignored, as are bodies of other types: released clients may send them."""

    rules: RulesText = "classic"


class Match(seeking.Given):
    """The fields that are not required come to a seeker who asks for `figures`."""

    seeking: bool
    others: NotRequired[int]
    racing: NotRequired[int]
    alone_in_ms: NotRequired[float]


class RatingMove(TypedDict):
    value: int
    points: int


class RatedGame(TypedDict):
    """`change` is null if the game changed nothing, or was refunded."""

    change: RatingMove | None
    rating: ratings.RatingView | None


class RatingRow(TypedDict):
    rank: int
    name: str
    you: bool
    rating: int
    races: int


class RatingBoard(TypedDict):
    standings: list[RatingRow]
    next_page: int | None
    you: RatingRow | None


@endpoint("GET", "POST", "DELETE", query=("anew", "figures"))
def match(request: HttpRequest, sent: Body[Seeking]) -> Answer[Match]:
    """Race anyone: POST starts seeking, GET keeps the seek alive, and DELETE stops it."""
    get_token(request)
    if request.method == "POST" and request.content_type == "application/json":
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
    since = seeking.since(player.pk) if seeking.keep_alive(player.pk) else None
    if since and since <= timezone.now() - matchmaker.ALONE_AFTER:
        matchmaker.serve_alone(player.pk)
    # Asked last, so that a match made meanwhile is not taken for a seek that lapsed.
    found = seeking.given(player.pk)
    is_seeking = since is not None and not any(found.values())
    state = Match(seeking=is_seeking, race=found["race"], game=found["game"])
    if "figures" in request.GET and since:
        undecided = Race.objects.filter(closed="", reason="", rated_round__gt=0)
        state |= {
            "others": seeking.alive().exclude(pk=player.pk).count(),
            "racing": Game.objects.open().filter(seat__race__in=undecided).count(),
            "alone_in_ms": 1000 * (since + matchmaker.ALONE_AFTER - timezone.now()).total_seconds(),
        }
    return Answer(state)


@endpoint("GET")
def game_rating(request: HttpRequest, public_id: str) -> Answer[RatedGame]:
    """What a game did to its player's rating."""
    game, player = lookup.find_game(public_id), current_player(request)
    if player is None or game.user_id != player.pk:
        raise Refusal("not_yours", _("Only its player can see what a game did to a rating."), 403)
    change, moved = RatingChange.objects.filter(game=game).first(), None
    if change and change.kind in CONTESTS and change.corrections.count() % 2 == 0:
        moved = RatingMove(value=round(change.mu), points=change.points)
    return Answer({"change": moved, "rating": ratings.view_of(player)})


@endpoint("GET", query=("page",))
def rating_board(request: HttpRequest) -> Answer[RatingBoard]:
    """A page of the rating board."""
    viewer, page = current_player(request), board.page(parse_page(request.GET.get("page")))
    own = Rating.objects.filter(user=viewer).first() if viewer else None

    def row(rank: int, rating: Rating) -> RatingRow:
        name, you = rating.user.username, rating == own
        return RatingRow(rank=rank, name=name, you=you, rating=rating.value, races=rating.races)

    return Answer(
        {
            "standings": [row(*each) for each in page.rows],
            "next_page": page.next_number,
            "you": row(rank, own) if own and (rank := board.rank_of(own)) else None,
        }
    )
