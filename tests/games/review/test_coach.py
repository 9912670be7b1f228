"""The coach as players meet it: in a review, in their habit, and as a time to race."""

from django.db.models import F

from games.models import Move, Review
from games.review.tasks import compute_review
from tests.factories import client_of, pool_deal
from tests.games.review.games import paced, won

HABIT = "/api/v1/me/habit"


def won_with_a_pause(player):
    game = paced(won(player), 100)
    Move.objects.filter(game=game, seq__gte=7).update(at_ms=F("at_ms") + 20_000)
    return game


def test_a_review_leads_with_the_costliest_moment(ada, review_of):
    first, *others = review_of(won_with_a_pause(ada))["moments"]
    assert (first["seq"], first["kind"], first["cost_ms"]) == (7, "pause", 20_000)
    assert len(others) <= 2


def test_a_review_stored_with_no_coaching_is_answered_at_once_and_then_coached(
    ada, client, review_of, queued
):
    game = won_with_a_pause(ada)
    before = review_of(game)
    Review.objects.update(coaching=None, queued_until=game.started_at)
    path = f"/api/v1/games/{game.public_id}/review"
    assert client.get(path).json() == before | {"moments": [], "coached": False}
    compute_review(queued.pop())
    assert client.get(path).json() == before


def test_the_habit_is_what_cost_most_over_the_latest_wins(ada, queued):
    client = client_of(ada)
    assert client.get(HABIT).json() == {"kind": None, "cost_ms": 0, "games": 0}
    for _ in range(2):
        won_with_a_pause(ada)
    assert client.get(HABIT).status_code == 202
    while queued:
        compute_review(queued.pop())
    assert client.get(HABIT).json() == {"kind": "pause", "cost_ms": 20_000, "games": 2}


def test_ones_own_best_is_raced_on_a_fresh_deal_and_unrated(ada, scenario):
    def race():
        pool_deal()
        return client_of(ada).post("/api/v1/games", {"pace": "best"}, "application/json")

    assert race().json()["code"] == "no_best"
    scenario.solo(ada, 90)
    best = scenario.solo(ada, 40)
    game = race().json()
    assert (game["pace"], game["rated"]) == ("best", False)
    assert game["commitment"] != best.deal.commitment
    scenario.wait(seconds=41)
    ghost = client_of(ada).get(f"/api/v1/games/{game['id']}/ghost").json()
    assert (ghost["status"], ghost["time_ms"]) == ("won", 40_000)
