import re

import pytest
from django.db import transaction
from django.urls import resolve

from accounts.models import User
from games.live.routing import sockets
from games.models import Game, Race, Seat
from tests.clients import Player
from tests.factories import session_key_of
from tests.safety.routes import ROLES, ROWS, Site, all_routes, ask

POLICY = {
    "default-src 'self'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
}

INLINE = re.compile(
    r"<script(?![^>]*(src=|application/(ld\+)?json))|<style|<[^<>]+\s(style|on\w+)="
)

# What follows connecting and resigning, in the order of ROLES: a close code, or the answer.
SOCKETS = {
    "ws/v1/games/<public_id>": ("playing", (4404, 4404, 4404, 4403, 4404, "state")),
    "ws/v1/races/<code>": ("race", (*["not_seated"] * 3, 4403, "not_seated", "state")),
    "": ("key", (4404, 4404, 4404, 4403, 4404, 4404)),
}


@pytest.fixture
def site(db):
    return Site()


def census():
    return [model.objects.count() for model in (User, Game, Race, Seat)]


def test_every_route_has_a_row(site):
    tried = {resolve(site.filled_in(row).url.partition("?")[0]).route for row in ROWS}
    assert set(all_routes()) - tried == set()
    assert [str(route.pattern) for route in sockets(hub=None, pushes=()).routes] == [
        *list(SOCKETS)[:2],
        "ws/v1/me",  # It takes no orders: see tests/games/live/test_own_socket.py.
        "",
    ]


@pytest.mark.parametrize("role", ROLES)
def test_each_visitor_gets_their_due_and_nothing_of_a_live_deal(site, role):
    wrong, before = [], census()
    for row in map(site.filled_in, ROWS):
        with transaction.atomic():
            response = ask(site.client(role), row)
            text = response.getvalue().decode()
            if response.status_code != row.statuses[ROLES.index(role)]:
                wrong.append((row.method, row.url, row.body, response.status_code))
            assert not [each for each in site.secrets if each in text and each not in row.url], row
            assert set(response["Content-Security-Policy"].split("; ")) == POLICY, row
            assert "html" not in response["Content-Type"] or not INLINE.search(text), row
            assert row.method == "POST" or census() == before, row
            transaction.set_rollback(True)
    assert wrong == []


def test_no_post_is_taken_without_the_csrf_token(site):
    client = site.client("moderator")
    client.handler.enforce_csrf_checks = True
    posts = [site.filled_in(row) for row in ROWS if row.method == "POST"]
    assert [row.url for row in posts if ask(client, row).status_code != 403] == []


async def test_only_its_player_can_touch_a_game_through_a_socket(server):
    site = Site()
    for route, (name, expected) in SOCKETS.items():
        path, found = "/" + re.sub("<.*>", site.names[name], route), []
        for role, user in site.players.items():
            socket = await Player(server.url, user and session_key_of(user)).connect(path)
            if socket.first["type"] == "rejected":
                found.append(await socket.close_code())
                continue
            assert (socket.first["game"] is not None) == (role == "owner")
            await socket.send("resign")
            answer = await socket.next("state", "rejected")
            found.append(answer.get("code", answer["type"]))
        assert tuple(found) == expected, route
