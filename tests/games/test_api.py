from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from accounts.models import User
from games.engine import RULE_SETS, commitment, shuffle
from games.models import Deal, Game, Seat
from tests.factories import play_moves, pool_deal, win

pytestmark = pytest.mark.django_db


def post(client, path, body=None):
    return client.post(f"/api/v1/{path}", body or {}, content_type="application/json")


def stored(game):
    return Game.objects.get(public_id=game["id"])


def test_a_visitor_becomes_a_guest_on_their_first_post_and_is_remembered_for_a_year(client):
    visitor = {"name": None, "guest": True, "rating": None, "unclaimed": None}
    assert client.get("/api/v1/me").json() == visitor
    assert "csrftoken" in client.cookies
    assert not User.objects.exists()
    response = post(client, "games")
    assert response.status_code == 201
    assert response.cookies["sessionid"]["max-age"] == 365 * 24 * 3600
    with time_machine.travel(timezone.now() + timedelta(days=364)):
        assert client.get("/api/v1/me").json() == visitor | {"name": User.objects.get().username}


def test_a_new_game_shows_its_commitment_and_no_face_down_card(client):
    game = post(client, "games").json()
    deal = Deal.objects.get()
    assert game["cards"] == [*map(str, shuffle(deal.seed)[:28])] + [None] * 24
    assert (game["commitment"], game["seed"]) == (commitment(deal.seed), None)
    assert (game["rules"], game["status"], game["winnable"]) == ("classic", "playing", True)
    assert deal.position.after(deal.winning_moves).is_won
    assert client.get(f"/api/v1/games/{game['id']}").json() == game


def test_a_plain_shuffle_says_so(client):
    assert post(client, "games", {"winnable": False}).json()["winnable"] is False
    assert Deal.objects.get().verdict in ("winnable", "unwinnable")


@pytest.mark.parametrize("rules", [*RULE_SETS, "classic,passes=2,overlap"])
def test_every_rule_set_is_dealt_winnable_on_demand(client, rules):
    game = post(client, "games", {"rules": rules}).json()
    deal = stored(game).deal
    assert game["rules"] == rules
    assert deal.position.after(deal.winning_moves).is_won


def test_a_deal_from_the_stock_is_dealt_once(client):
    deal = pool_deal()
    first, second = post(client, "games").json(), post(client, "games").json()
    assert first["commitment"] == deal.commitment != second["commitment"]


def test_a_new_game_resigns_the_previous_one_but_not_a_daily(client):
    daily = post(client, "games", {"daily": timezone.now().date().isoformat()}).json()
    first, second = post(client, "games").json(), post(client, "games").json()
    statuses = [stored(game).status for game in (daily, first, second)]
    assert statuses == ["playing", "resigned", "playing"]


def test_others_see_a_game_and_may_try_its_deal_only_once_it_has_ended(client):
    game, other = post(client, "games").json(), Client()
    assert other.get(f"/api/v1/games/{game['id']}").status_code == 403
    for asker in (client, other):
        assert post(asker, "games", {"challenge": game["id"]}).status_code == 403
    win(stored(game))
    assert other.get(f"/api/v1/games/{game['id']}").json()["seed"] == stored(game).deal.seed
    again = post(other, "games", {"challenge": game["id"]}).json()
    assert (again["commitment"], again["kind"], again["seed"]) == (
        game["commitment"],
        "challenge",
        None,
    )


def test_a_game_expires_a_week_after_its_last_move(client):
    game, start = post(client, "games").json(), timezone.now()
    with time_machine.travel(start + timedelta(days=6)):
        play_moves(stored(game), ["draw"])
    for days, status in [(12, "playing"), (14, "expired")]:
        with time_machine.travel(start + timedelta(days=days)):
            assert client.get(f"/api/v1/games/{game['id']}").json()["status"] == status


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (b"{", 400, "malformed"),
        (b"[]", 400, "malformed"),
        (b"\xff\xfe", 400, "malformed"),
        (b'{"winnable": "yes"}', 400, "malformed"),
        (b'{"rule": "giza"}', 400, "malformed"),
        (b'{"rules": "giza", "daily": "2026-01-01"}', 400, "malformed"),
        (b'{"rules": "spider"}', 400, "bad_rules"),
        (b'{"daily": "2026-02-30"}', 400, "bad_date"),
        (b'{"daily": "9999-01-01"}', 404, "not_found"),
        (b'{"challenge": "\\u0000"}', 404, "not_found"),
        (b" " * 100_000, 413, "too_large"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_bad_body_gets_a_clear_error_and_keeps_the_open_game(client, body, status, code):
    game = post(client, "games").json()
    response = client.post("/api/v1/games", body, content_type="application/json")
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert response.json()["message"]
    assert stored(game).status == "playing"


def test_wrong_routes_methods_and_tokens_are_answered_in_json(client):
    assert client.get("/api/v1/nothing").json()["code"] == "not_found"
    assert client.get("/api/v1/games").json()["code"] == "bad_method"
    assert post(Client(enforce_csrf_checks=True), "games").json()["code"] == "csrf"


def test_a_link_preview_does_not_use_up_the_invite(client):
    race = post(client, "races").json()
    for path in (f"/races/{race['code']}", f"/api/v1/races/{race['code']}/join"):
        Client().get(path)
        Client().head(path)
    assert (Seat.objects.count(), User.objects.count()) == (1, 1)


def test_joining_twice_is_harmless_and_a_third_player_is_refused(client):
    code, friend = post(client, "races").json()["code"], Client()
    typed = f"{code[:4]}-{code[4:]}".lower()
    joined = post(friend, f"races/{typed}/join").json()
    assert [(player["seat"], player["you"]) for player in joined["players"]] == [
        (0, False),
        (1, True),
    ]
    assert post(friend, f"races/{code}/join").json() == joined
    assert post(client, f"races/{code}/join").status_code == 200
    assert post(Client(), f"races/{code}/join").status_code == 409


def test_joining_refuses_a_field_that_it_does_not_know(client):
    code = post(client, "races").json()["code"]
    refused = client.post(f"/api/v1/races/{code}/join", {"seat": 1}, "application/json")
    assert (refused.status_code, refused.json()["code"]) == (400, "malformed")
