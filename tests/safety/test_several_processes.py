"""Limits, bans and log-outs reach every process, and only a configured proxy is believed."""

import pytest

from core import limits
from moderation.admin.display import page_of
from tests.clients import Player
from tests.factories import account, session_key_of
from tests.moderation.staff import moderator
from tests.safety.guessing import guess, while_used_up
from tests.services import Redis, running


@pytest.fixture(params=["one process", "two processes"])
def pair(request, start_server):
    if request.param == "one process":
        yield [start_server()] * 2
        return
    with running(Redis) as redis:
        yield [start_server(REDIS_URL=redis.url) for _ in range(2)]


async def submit(player, path, **form):
    await player.get("/api/v1/me")
    assert (await player.request("POST", path, data=form)).status_code == 302


@pytest.mark.slow
async def test_limits_used_up_on_one_process_hold_on_the_other(pair):
    first, second = pair

    async def look():
        return guess(second)

    refused = await while_used_up(first, look)
    assert (refused.status_code, int(refused.headers["Retry-After"]) > 0) == (429, True)

    player = Player(first.url)
    game = await player.new_game()
    for _ in range(limits.MAX_SOCKETS_PER_PLAYER):
        await player.game_socket(game)
    assert await (await player.game_socket(game, url=second.url)).close_code() == 4429


@pytest.mark.slow
async def test_ban_ends_open_sockets_and_says_why(pair):
    ann = account("Ann")
    player = Player(pair[0].url, session_key_of(ann))
    game = await player.new_game()
    socket = await player.game_socket(game)

    mod = Player(pair[1].url, session_key_of(moderator()))
    await submit(mod, page_of(ann, "ban"), reason="Used a bot", length="1")
    assert await socket.close_code() == 4403
    assert "UTC. Reason: Used a bot" in socket.heard[-1]["message"]

    await submit(mod, page_of(ann.bans.get(), "lift"), reason="A mistake")
    assert (await (await player.game_socket(game)).move(1, "draw"))["type"] == "ack"


@pytest.mark.slow
async def test_logging_out_ends_that_logins_sockets_and_no_others(pair):
    ann = account("Ann")
    laptop, phone = (Player(pair[0].url, session_key_of(ann)) for _ in range(2))
    game = await laptop.new_game()
    on_laptop, on_phone = await laptop.game_socket(game), await phone.game_socket(game)

    laptop.url = pair[1].url
    await submit(laptop, "/accounts/logout/")
    assert await on_laptop.close_code() == 4401
    assert (await on_phone.move(1, "draw"))["type"] == "ack"


@pytest.mark.parametrize(
    ("proxies", "same", "other"),
    [
        ("0", ["203.0.113.2", None], []),
        ("1", ["198.51.100.7, 203.0.113.1"], ["203.0.113.1, 203.0.113.2", None]),
        ("2", ["198.51.100.7, 192.0.2.1, 203.0.113.9"], ["192.0.2.2, 203.0.113.1"]),
    ],
)
@pytest.mark.slow
async def test_forwarded_address_is_believed_only_as_far_as_proxies_are_trusted(
    start_server, proxies, same, other
):
    server = start_server(PYRAMID_TRUSTED_PROXIES=proxies)

    async def look():
        found = []
        for chain in same + other:
            headers = {"X-Forwarded-For": chain} if chain else {}
            socket = await Player(server.url, headers=headers).race_socket({"code": "22222222"})
            found.append((guess(server, headers).status_code, await socket.close_code()))
        return found

    found = await while_used_up(server, look, {"X-Forwarded-For": "192.0.2.1, 203.0.113.1"})
    assert found == [(429, 4429)] * len(same) + [(404, 4404)] * len(other)
