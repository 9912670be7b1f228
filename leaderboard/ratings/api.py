"""The routes of the change that a game made to a rating, and of the rating board."""

from typing import TypedDict

from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.players import current_player
from core.api import Answer, endpoint
from core.refusals import Refusal
from games import lookup
from games.races.seat import RatingView
from leaderboard.paging import parse_page
from leaderboard.ratings import board, changes
from leaderboard.ratings.models import CONTESTS, Rating, RatingChange


class RatingMove(TypedDict):
    """`withheld` more points come once the loser, who is new, has played enough."""

    value: int
    points: int
    withheld: int
    against_newcomer: bool


class RatedGame(TypedDict):
    """`change` is null if the game changed nothing, or was refunded."""

    change: RatingMove | None
    rating: RatingView | None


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


@endpoint("GET")
def game_rating(request: HttpRequest, public_id: str) -> Answer[RatedGame]:
    """What a game did to its player's rating."""
    game, player = lookup.find_game(public_id), current_player(request)
    if player is None or game.user_id != player.pk:
        raise Refusal("not_yours", _("Only its player can see what a game did to a rating."), 403)
    change, moved = RatingChange.objects.filter(game=game).first(), None
    if change and change.kind in CONTESTS and change.corrections.count() % 2 == 0:
        withheld = round(change.withheld) if change.against_newcomer else 0
        moved = RatingMove(
            value=round(change.mu),
            points=change.points,
            withheld=withheld,
            against_newcomer=change.against_newcomer,
        )
    return Answer({"change": moved, "rating": changes.view_of(player)})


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
