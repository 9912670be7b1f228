"""No route of reviews, challenges or practice gives away a live deal."""

from datetime import UTC, datetime

import pytest
import time_machine
from django.test import Client

from games.daily.attempts import start_daily
from games.deals import daily
from games.models import Deal, Game, Review
from games.play import visibility
from games.review import challenges
from tests.factories import account, client_of, open_lobby, play_moves, pool_deal, started_race, win
from tests.games.review.games import resigned, solo

EVENING = datetime(2026, 9, 17, 23, 30, tzinfo=UTC)


def being_played(ada, ben, clock):
    game = solo(ada)
    return play_moves(game, game.deal.line.split()[:12]), lambda: resigned(game)


def todays_daily(ada, ben, clock):
    return win(start_daily(ada, daily.today(), "test")[0]), lambda: clock.shift(3600)


def daily_with_an_attempt_past_midnight(ada, ben, clock):
    game = win(start_daily(ada, daily.today(), "test")[0])
    late, _ = start_daily(ben, daily.today(), "test")
    clock.shift(3600)
    return game, lambda: resigned(late)


def race_with_one_still_playing(ada, ben, clock):
    _, first, second = started_race(ada, ben)
    return win(first), lambda: resigned(second)


@pytest.fixture(
    params=[
        being_played,
        todays_daily,
        daily_with_an_attempt_past_midnight,
        race_with_one_still_playing,
    ]
)
def live(request, ada, ben):
    """One of Ada's games on a live deal, and what ends the wait."""
    with time_machine.travel(EVENING) as clock:
        yield request.param(ada, ben, clock)


def hint(client, **body):
    return client.post("/api/v1/practice/hint", body, "application/json")


def study(client, game):
    """Everything that shows a deal's cards or lines."""
    seed = game.deal.seed
    return [
        client.get(f"/api/v1/games/{game.public_id}/review"),
        client.get(f"/games/{game.public_id}/review"),
        client.get("/practice", {"game": game.public_id, "move": 1}),
        client.get("/practice", {"seed": seed}),
        client.get("/practice", {"seed": seed, "rules": "relaxed"}),
        hint(client, game=game.public_id),
        hint(client, seed=seed),
        hint(client, seed=seed, rules="classic,overlap", moves=["draw"]),
        client.post("/api/v1/games", {"challenge": game.public_id}, "application/json"),
    ]


def test_nothing_opens_until_the_deal_is_no_longer_live(live, ada, ben, queued):
    game, end_the_wait = live
    staff = account("Moderator", is_staff=True, is_superuser=True)
    for client in (client_of(ada), client_of(ben), client_of(staff), Client()):
        responses = study(client, game)
        assert {response.status_code for response in responses} == {403}
        for response in [*responses, client.get(f"/challenge/{game.public_id}")]:
            assert game.deal.seed not in response.text
            assert 'type="application/json"' not in response.text
            assert "cleared" not in response.text
    assert not queued
    assert not Review.objects.exists()

    end_the_wait()
    assert {response.status_code for response in study(Client(), game)} == {200, 201, 202}


def test_closed_review_says_when_it_opens_and_names_nobody(live, client):
    page = client.get(f"/games/{live[0].public_id}/review").text
    assert "It opens" in page
    assert "Ada" not in page


def test_ghost_of_a_game_on_a_live_deal_is_kept_from_others(ada, ben):
    response = client_of(ada).post("/api/v1/games", {"pace": "swift"}, "application/json")
    assert client_of(ben).get(f"/api/v1/games/{response.json()['id']}/ghost").status_code == 403


def test_seed_of_a_deal_not_yet_played_is_refused(ada, client):
    open_lobby(ada)
    pool_deal()
    for deal in Deal.objects.all():
        assert client.get("/practice", {"seed": deal.seed}).status_code == 403
        assert hint(client, seed=deal.seed).status_code == 403


def test_game_still_being_played_on_an_old_deal_has_no_review_or_hints(ada, ben):
    game = challenges.start_challenge(ben, resigned(solo(ada)).public_id, "test")
    client = client_of(ben)
    assert not visibility.is_live(game.deal)
    assert client.get(f"/api/v1/games/{game.public_id}/review").status_code == 403
    assert hint(client, game=game.public_id).status_code == 403
    assert Game.objects.get(pk=game.pk).is_playing
