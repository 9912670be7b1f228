from random import Random

import pytest

from games.engine import Position, Rules, shuffle
from games.models import Deal
from games.solver import dealing

pytestmark = pytest.mark.django_db


def difficulty_of(seed):
    dealt = Position.deal(shuffle(seed), Rules())
    return dealing.difficulty(dealing.measure_ease(dealt, Random(seed)))


def start(client, **body):
    return client.post("/api/v1/games", body, "application/json").json()


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
def test_both_ways_of_playing_are_dealt_by_the_dailies_grades(client, difficulty):
    page = client.get("/practice", {"difficulty": difficulty}, follow=True).context["page"]
    game = start(client, difficulty=difficulty)
    assert (game["difficulty"], game["winnable"], game["kind"]) == (difficulty, True, "solo")
    assert {difficulty_of(page["deal"]["seed"]), difficulty_of(Deal.objects.get().seed)} == {
        difficulty
    }


def test_difficulty_is_refused_where_there_are_no_grades(client):
    for more in ({"rules": "relaxed"}, {"winnable": False}, {"pace": "swift"}, {"difficulty": ""}):
        assert start(client, **{"difficulty": "easy"} | more)["code"] == "bad_difficulty"
    assert start(client, difficulty="easy", daily="today")["code"] == "malformed"
    for query in ("difficulty=cruel", "difficulty=easy&rules=giza", "difficulty=easy&winnable=0"):
        assert client.get(f"/practice?{query}").status_code == 400
    assert start(client)["difficulty"] is None
