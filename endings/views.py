"""The route that an ending is filled in from."""

from django.http import HttpRequest
from django.urls import path

from accounts.players import current_player
from endings.facts import EndingFacts, facts_of
from games import lookup
from games.api.endpoint import Answer, endpoint
from games.links import origin_of


@endpoint("GET")
def ending(request: HttpRequest, public_id: str) -> Answer[EndingFacts]:
    """What a game's result means: its place, records and milestones."""
    viewer = current_player(request)
    return Answer(facts_of(lookup.game_for(viewer, public_id), viewer, origin_of(request)))


urlpatterns = [path("api/v1/games/<public_id>/ending", ending)]
