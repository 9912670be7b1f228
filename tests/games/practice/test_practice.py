import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.engine import RULE_SETS, Card, Move, Position
from games.solver import rates
from tests.games.review.games import lost

SEED = "0" * 63 + "1"


def hint(client, **body):
    return client.post("/api/v1/practice/hint", body, "application/json")


@pytest.mark.parametrize("rules", ["classic", "tuts-tomb"])
def test_fresh_practice_is_winnable_and_stores_nothing(db, client, rules):
    with CaptureQueriesContext(connection) as queries:
        page = client.get("/practice", {"rules": rules}, follow=True).context["page"]
        line = hint(client, **page["deal"]).json()["line"]
    dealt = Position.deal([*map(Card.parse, page["cards"])], RULE_SETS[rules])
    assert dealt.after(map(Move.parse, line)).is_won
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_light_goes_out_at_the_losing_move(ada, client):
    game, losing = lost(ada)
    page = client.get("/practice", {"game": game.public_id, "move": losing}).context["page"]
    assert len(page["moves"]) == losing
    before = hint(client, **page["deal"], moves=page["moves"][:-1]).json()
    after = hint(client, **page["deal"], moves=page["moves"]).json()
    assert (before["verdict"], after) == ("winnable", {"verdict": "unwinnable", "line": []})


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({}, "malformed"),
        ({"cards": ["AS"]}, "malformed"),
        ({"seed": SEED, "game": "x"}, "malformed"),
        ({"game": "x", "rules": "giza"}, "malformed"),
        ({"game": "\0"}, "not_found"),
        ({"seed": "\0"}, "bad_seed"),
        ({"seed": SEED, "rules": "poker"}, "bad_rules"),
        ({"seed": SEED, "moves": ["0"]}, "illegal_move"),
        ({"seed": SEED, "moves": ["shuffle"]}, "illegal_move"),
        ({"seed": SEED, "moves": ["draw"] * 5001}, "too_long"),
    ],
)
def test_bad_request_for_a_hint_says_what_is_wrong(db, client, body, code):
    assert hint(client, **body).json()["code"] == code


@pytest.mark.parametrize("move", ["-1", "999", "²", "", "9" * 5000])
def test_practice_cannot_start_at_a_move_that_was_not_made(ada, client, move):
    game, _ = lost(ada)
    assert client.get("/practice", {"game": game.public_id, "move": move}).status_code == 400


def test_how_to_play_gives_every_rule_set_and_the_measured_figures(db, client):
    page = client.get("/how-to-play").text
    assert all(f"/practice?rules={name}" in page for name in RULE_SETS)
    for share in (*rates.STRATEGY_SHARE.values(), rates.WINNABLE_SHARE["classic"]):
        assert f"{round(share * 100)}% won" in page
    assert "99.6% winnable" in page
