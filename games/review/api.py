"""The routes of reviews, ghosts and challenges."""

from typing import Literal, TypedDict

from django.http import HttpRequest
from django.urls import path
from django.utils.translation import gettext_lazy as _

from accounts.players import acting_player, current_player
from core.addresses import client_address
from core.api import Answer, endpoint
from core.refusals import Refusal
from games import lookup
from games.deals import pool
from games.links import origin_of
from games.play.state import GameView, game_view
from games.review import challenges, ghosts, habits, reviews
from games.review.tasks import queue_review
from games.shapes import Placing


class Computing(TypedDict):
    status: Literal["computing"]


class PlacedGhost(ghosts.GhostView):
    """`place` is the game's among the answers to a challenge."""

    place: Placing | None


@endpoint("GET", statuses=(200, 202))
def review(request: HttpRequest, public_id: str) -> Answer[reviews.ReviewView] | Answer[Computing]:
    """The review of a game that has ended. Ask again after a 202."""
    game = lookup.open_game(public_id)
    ready = reviews.stored(game)
    if not (ready and ready.coaching) and reviews.needs_task(game, client_address(request)):
        queue_review(game.pk)
    if ready:
        return Answer(reviews.review_view(ready))
    return Answer(Computing(status="computing"), 202)


@endpoint("GET", statuses=(200, 202), query=("rules",))
def habit(request: HttpRequest) -> Answer[habits.Habit] | Answer[Computing]:
    """What has cost the caller most time in their latest wins. Ask again after a 202."""
    rules = str(pool.parse_rules(request.GET.get("rules", "classic")))
    player = current_player(request)
    coached, waiting = habits.latest_wins(player, rules) if player else ([], [])
    # A few at a time, so that the solver's queue stays short.
    for game in waiting[:2]:
        if reviews.needs_task(game, client_address(request)):
            queue_review(game.pk)
    return (
        Answer(Computing(status="computing"), 202) if waiting else Answer(habits.habit_of(coached))
    )


@endpoint("GET")
def ghost(request: HttpRequest, public_id: str) -> Answer[PlacedGhost]:
    """The replay or computer that a game is raced against."""
    viewer = current_player(request)
    game = lookup.game_for(viewer, public_id)
    place = challenges.place_of_answer(game) if game.user == viewer else None
    placing = Placing(number=place.number, of=place.of) if place else None
    return Answer({**ghosts.ghost_view(game, viewer), "place": placing})


@endpoint("POST", statuses=(201,))
def play_now(request: HttpRequest, code: str) -> Answer[GameView]:
    """Play a lobby's deal now, and leave it as a challenge."""
    address = client_address(request)
    found = lookup.race_by_code(code, address)
    if found.is_room:
        raise Refusal("wrong_phase", _("That can be done only in a race between two."), 409)
    game = challenges.play_now(found, acting_player(request), address)
    return Answer(game_view(game, origin_of(request)), 201)


urlpatterns = [
    path("api/v1/games/<public_id>/review", review),
    path("api/v1/games/<public_id>/ghost", ghost),
    path("api/v1/me/habit", habit),
    path("api/v1/races/<code>/play", play_now),
]
