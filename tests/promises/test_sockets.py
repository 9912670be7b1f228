"""The socket messages, close codes and metrics of a58d94a."""

import asyncio
import json

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import InvalidStatus

from tests.clients import lobby, racing
from tests.processes import TIMEOUT_SECONDS
from tests.promises.matching import assert_matches
from tests.promises.released_site import FACTS
from tests.promises.shapes import ACK, GAME, RACE

OPEN, FULL = FACTS["open_games"][1]["id"], FACTS["race"]["code"]


async def assert_rejected(socket, code, seq=None):
    rejection = await socket.next("rejected")
    assert_matches(rejection, {"seq": seq, "code": code, "message": str})
    assert (await socket.receive())["type"] == "state"


async def assert_closed(socket, code, close_code):
    assert await socket.close_code() == close_code
    assert_matches(socket.heard[-1], {"type": "rejected", "code": code, "message": str})


def winning_line(site, commitment):
    with site.connect() as database:
        found = database.execute("SELECT line FROM games_deal WHERE commitment = ?", [commitment])
        return found.fetchone()[0].split()


async def test_the_messages_of_a_game_alone(site, player):
    guest = player()
    game = await guest.new_game()
    socket, other_tab = await guest.game_socket(game), await guest.game_socket(game)
    assert_matches(socket.first, {"type": "state", "game": GAME, "race": None})
    await socket.send("ping")
    assert_matches(await socket.receive(), {"type": "pong", "now": str})

    line = winning_line(site, game["commitment"])
    first_draw = line.index("draw") + 1
    ack = await socket.play(line[:first_draw])
    assert_matches(ack, ACK | {"seq": first_draw, "revealed": {"28": str}, "status": "playing"})
    assert await socket.move(first_draw, "draw") == ack
    await other_tab.game_where(lambda game: game["moves"] == line[:first_draw])
    await other_tab.close()

    last = await socket.play(line[first_draw:], first_draw + 1)
    assert_matches(last, ACK | {"status": "won", "time_ms": int})
    await socket.send("move", seq=len(line) + 1, move="draw")
    await assert_rejected(socket, "game_over", len(line) + 1)


async def test_refused_messages_and_resigning(player):
    guest = player()
    socket = await guest.game_socket(await guest.new_game())
    for kind, fields, code in [
        ("no-such-type", {}, "malformed"),
        ("move", {"seq": 1, "move": "sideways"}, "malformed"),
        ("move", {"seq": 1, "move": "0"}, "illegal_move"),
        ("move", {"seq": 5, "move": "draw"}, "stale"),
        ("ready", {}, "wrong_phase"),
        ("ping", {"padding": "x" * 1024}, "too_large"),
    ]:
        await socket.send(kind, **fields)
        await assert_rejected(socket, code, fields.get("seq"))
    await socket.send("resign")
    ended = GAME | {"status": "resigned", "seed": str, "time_ms": int, "moves": []}
    assert_matches(await socket.receive(), {"type": "state", "game": ended, "race": None})


async def test_the_messages_of_a_lobby(player):
    visitor = player()
    race, host, friend = await lobby(player(), visitor)
    watcher = await player().race_socket(race)
    assert_matches(watcher.first, {"type": "state", "game": None, "race": RACE})
    for socket, kind, fields, code in [
        (watcher, "ready", {}, "not_seated"),
        (friend, "free_seat", {}, "not_host"),
        (host, "rematch", {}, "wrong_phase"),
        (host, "move", {"seq": 1, "move": "draw"}, "not_started"),
    ]:
        await socket.send(kind, **fields)
        await assert_rejected(socket, code, fields.get("seq"))

    await host.send("ready")
    ready = await watcher.race_where(lambda race: race["players"][0]["ready"])
    assert_matches(watcher.heard[-1], {"type": "race", "race": RACE})
    await host.send("ready", ready=False)
    unready = await watcher.race_where(lambda race: not race["players"][0]["ready"])
    assert unready["version"] > ready["version"]

    await friend.send("leave")
    await watcher.race_where(lambda race: len(race["players"]) == 1)
    await visitor.post(f"/api/v1/races/{race['code']}/join")
    await watcher.race_where(lambda race: len(race["players"]) == 2)
    await host.send("free_seat")
    await watcher.race_where(lambda race: len(race["players"]) == 1)
    await host.send("leave")
    closed = await watcher.race_where(lambda race: race["phase"] == "cancelled")
    assert_matches(closed, RACE | {"reason": "host_left", "winner": None})


async def test_the_messages_of_a_race_and_its_rematch(site, player):
    racer = player()
    race, host, friend = await racing(racer, player())
    game = GAME | {"kind": "race", "race": race["code"], "seed": None}
    running = RACE | {"phase": "racing", "starts_at": str, "ends_at": str}
    assert_matches(host.heard[-1], {"type": "state", "game": game, "race": running})

    await host.play(winning_line(site, race["commitment"]))
    seats = [{"cleared": 28, "status": "won", "time_ms": int}, {"status": "playing", "you": True}]
    won = {"winner": 0, "reason": "cleared", "series": [1, 0], "phase": "racing", "players": seats}
    assert_matches(await friend.race_where(lambda race: race["reason"]), RACE | won)

    await host.send("rematch")
    await friend.race_where(lambda race: race["players"][0]["wants_rematch"])
    await friend.send("rematch")
    over = await host.race_where(lambda race: race["rematch"])
    assert_matches(over, {"phase": "finished", "players": [{}, {"status": "resigned"}]})
    rematch = await racer.race_socket({"code": over["rematch"]})
    assert_matches(rematch.first["race"], RACE | {"series": [1, 0], "starts_at": str})

    # A socket stays with its own race, even once the rematch has begun.
    await rematch.game_where()
    await host.send("ping")
    await host.next("pong")
    assert {each["race"]["code"] for each in host.heard if "race" in each} == {race["code"]}


async def test_a_handshake_needs_the_sites_origin(player):
    with pytest.raises(InvalidStatus):
        await player().race_socket({"code": FULL}, origin="https://elsewhere.example")


@pytest.mark.parametrize(
    ("name", "path", "code", "close_code"),
    [
        ("banned", f"races/{FULL}", "banned", 4403),
        (None, "races/22222222", "not_found", 4404),
        (None, "games/nosuchgame", "not_found", 4404),
        ("guest", f"games/{OPEN}", "not_yours", 4404),
    ],
)
async def test_a_refused_socket(player, name, path, code, close_code):
    await assert_closed(await player(name).connect(f"/ws/v1/{path}"), code, close_code)


async def test_logging_out_closes_with_4401(player):
    member = player("moderator")
    socket = await member.game_socket(await member.new_game())
    await member.post("/accounts/logout/")
    await assert_closed(socket, "logged_out", 4401)


async def test_too_many_sockets_close_with_4429(player):
    guest = player()
    game = await guest.new_game()
    for _ in range(20):
        assert (await guest.game_socket(game)).first["type"] == "state"
    await assert_closed(await guest.game_socket(game), "rate_limited", 4429)


async def test_a_huge_frame_closes_with_1009(player):
    socket = await player().race_socket({"code": FULL})
    await socket.connection.send(json.dumps("x" * 256 * 1024))
    assert await socket.close_code() == 1009


async def test_a_review_is_queued_and_the_metrics_keep_their_names(site, player):
    guest = player()
    socket = await guest.game_socket(await guest.new_game())
    await socket.move(1, "draw")
    await socket.move(2, "0")
    review = await guest.get(f"/api/v1/games/{FACTS['challenge_game']}/review")
    assert review.status_code == 202

    samples = {}
    async with asyncio.timeout(TIMEOUT_SECONDS), httpx.AsyncClient() as http:
        # The tasks' metrics appear once one has started.
        while "pyramid_task_lag_seconds" not in samples:
            text = (await http.get(f"http://{site.env['PYRAMID_METRICS_ADDRESS']}/metrics")).text
            families = text_string_to_metric_families(text)
            samples = {each.name: each.labels for family in families for each in family.samples}
    released = {
        "pyramid_sockets": {},
        "pyramid_moves_total": {},
        "pyramid_ack_seconds_bucket": {"le": str},
        "pyramid_ack_seconds_count": {},
        "pyramid_ack_seconds_sum": {},
        "pyramid_rejections_total": {"code": str},
        "pyramid_service_up": {"service": "database"},
        "pyramid_dailies_ready": {},
        "pyramid_deals_in_stock": {"rules": str},
        "pyramid_task_lag_seconds": {"task": str},
        "pyramid_task_started_timestamp_seconds": {"task": str},
    }
    assert_matches(samples, released)
