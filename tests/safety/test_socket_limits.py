"""Limits on sockets, messages and bodies, against a real server."""

import asyncio
import json
from contextlib import suppress

import pytest
from django.conf import settings
from websockets.exceptions import ConnectionClosed, InvalidStatus

from core import limits
from games.live.messages import MAX_MESSAGE_LENGTH
from games.models import Game
from tests.clients import Player, racing
from tests.factories import pool_deal
from tests.safety.guessing import while_used_up


async def test_flood_closes_that_socket_keeps_its_acked_moves_and_spares_the_opponent(server):
    deal = pool_deal()
    flooder = Player(server.url)
    race, flooding, other = await racing(flooder, Player(server.url))

    async def flood():
        # Answers are read as they come, since a reset would lose those still unread.
        with suppress(ConnectionClosed):
            for seq in range(1, 500):
                await flooding.send("move", seq=seq, move="draw" if seq % 25 else "recycle")
                for _ in range(40):
                    await flooding.send("ping")
                for _ in range(41):
                    await flooding.next("ack", "pong")
        return await flooding.close_code()

    code, last = await asyncio.gather(flood(), other.play(deal.line.split()))
    assert (code, flooding.heard[-1]["code"], last["status"]) == (4429, "rate_limited", "won")
    acked = sum(message["type"] == "ack" for message in flooding.heard)
    assert len((await flooder.race_socket(race)).first["game"]["moves"]) == acked


async def test_whole_game_resent_at_once_is_no_flood(server):
    line, player = pool_deal().line.split(), Player(server.url)
    socket = await player.game_socket(await player.new_game())
    for seq, move in enumerate(line, 1):
        await socket.send("move", seq=seq, move=move)
    assert [(await socket.next("ack", "rejected"))["type"] for _ in line] == ["ack"] * len(line)


async def test_player_has_only_so_many_sockets(server):
    player, classmate = Player(server.url), Player(server.url)
    game = await player.new_game()
    tabs = [await player.game_socket(game) for _ in range(limits.MAX_SOCKETS_PER_PLAYER)]
    extra = await player.game_socket(game)
    assert (extra.first["code"], await extra.close_code()) == ("rate_limited", 4429)
    assert (await tabs[0].move(1, "draw"))["type"] == "ack"
    assert (await classmate.game_socket(await classmate.new_game())).first["type"] == "state"


@pytest.mark.slow
async def test_address_has_only_so_many_sockets(server):
    player = Player(server.url)
    game, race = await player.new_game(), (await player.post("/api/v1/races")).json()
    watchers = Player(server.url)
    for _ in range(limits.MAX_SOCKETS_PER_ADDRESS - 1):
        assert (await watchers.race_socket(race)).first["type"] == "state"
    assert (await player.game_socket(game)).first["type"] == "state"
    assert await (await player.game_socket(game)).close_code() == 4429


async def test_wrong_guesses_on_one_network_do_not_stop_a_racer_reconnecting(server):
    racer = Player(server.url)
    race = (await racer.post("/api/v1/races")).json()

    async def come_back():
        page = await racer.get(f"/races/{race['code']}")
        sockets = [await each.race_socket(race) for each in (racer, Player(server.url))]
        return page.status_code, *(socket.first["type"] for socket in sockets)

    assert await while_used_up(server, come_back) == (200, "state", "rejected")


@pytest.mark.parametrize("rate_limits", ["on", "off"])
async def test_size_limits_hold_whether_or_not_rates_are_limited(start_server, rate_limits):
    player = Player(start_server(PYRAMID_RATE_LIMITS=rate_limits).url)
    socket = await player.game_socket(await player.new_game())

    await socket.send("ping", padding="x" * MAX_MESSAGE_LENGTH)
    assert (await socket.next("rejected"))["code"] == "too_large"
    with suppress(ConnectionClosed):
        await socket.connection.send("x" * 300_000)
    assert await socket.close_code() in (1006, 1009)

    body = json.dumps({"rules": " " * settings.DATA_UPLOAD_MAX_MEMORY_SIZE}).encode()

    async def in_chunks():
        yield body

    for content in (body, in_chunks()):
        refused = await player.request("POST", "/api/v1/games", content=content)
        assert (refused.status_code, refused.json()["code"]) == (413, "too_large")
    assert Game.objects.get().status == "playing"


async def test_rate_limits_can_be_turned_off_for_a_load_test(start_server):
    player = Player(start_server(PYRAMID_RATE_LIMITS="off").url)
    game = await player.new_game()
    sockets = [await player.game_socket(game) for _ in range(limits.MAX_SOCKETS_PER_PLAYER + 1)]
    for _ in range(2 * limits.MESSAGE_BURST):
        await sockets[-1].send("ping")
        assert (await sockets[-1].receive())["type"] == "pong"
    for _ in range(limits.MAX_OPEN_LOBBIES + 1):
        assert (await player.post("/api/v1/races")).status_code == 201


async def test_page_on_another_site_cannot_open_a_players_socket(server):
    player = Player(server.url)
    game = await player.new_game()
    for origin in (None, "null", "https://elsewhere.example", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match=r"HTTP 40[03]"):
            await player.game_socket(game, origin=origin)
