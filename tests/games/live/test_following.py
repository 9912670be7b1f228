import asyncio

from django.db import connections

from games.live import presence, threads
from games.live.hub import Hub
from games.live.table import TableConsumer
from games.models import Presence
from games.races import commands
from tests.clients import Player, racing
from tests.factories import account, pool_deal, session_key_of, started_race, win


async def follow(socket):
    await socket.send("follow")
    return await socket.next("state")


async def rematch(loser, winner):
    """Gives the code of the rematch."""
    code = (await winner.race_where(bool))["code"]
    await loser.send("resign")
    await winner.race_where(lambda race: race["winner"] is not None)
    await asyncio.gather(loser.send("rematch"), winner.send("rematch"))
    old = await winner.race_where(lambda race: race["code"] == code and race["rematch"])
    return old["rematch"]


async def test_followers_play_each_rematch_on_the_same_socket(server):
    race, host, friend = await racing(Player(server.url), Player(server.url))
    watcher = await Player(server.url).race_socket(race)
    for socket in (host, friend, watcher):
        assert (await follow(socket))["race"]["code"] == race["code"]

    for wins in (1, 2):
        line = pool_deal().line.split()
        code = await rematch(host, friend)
        for socket in (host, friend):
            game = await socket.game_where(lambda game, code=code: game["race"] == code)
            assert (game["moves"], game["cards"][28:]) == ([], [None] * 24)
        await host.play(line[:-1])
        seen = await watcher.race_where(
            lambda race, code=code: race["code"] == code and race["players"][0]["cleared"] >= 26
        )
        assert seen["series"] == [0, wins]
        assert [player["connected"] for player in seen["players"]] == [True, True]
    assert not any(message.get("game") for message in watcher.heard)
    assert set(Presence.objects.values_list("race__code", flat=True)) == {code}


async def test_a_socket_that_never_asks_stays_with_its_race(server):
    race, host, friend = await racing(Player(server.url), Player(server.url))
    await follow(host)
    code = await rematch(host, friend)
    await host.game_where(lambda game: game["race"] == code)
    assert [each["connected"] for each in host.heard[-1]["race"]["players"]] == [True, False]
    assert (await friend.move(1, "draw"))["code"] == "game_over"
    assert {each["race"]["code"] for each in friend.heard if each.get("race")} == {race["code"]}


async def test_following_a_race_that_has_its_rematch_leads_there(server):
    me = Player(server.url)
    race, host, friend = await racing(me, Player(server.url))
    await follow(friend)
    await host.send("resign")
    await friend.race_where(lambda race: race["winner"] == 1)
    await asyncio.gather(host.send("rematch"), friend.send("rematch"))
    code = (await host.race_where(lambda race: race["rematch"]))["rematch"]

    back = await me.race_socket(race)
    await follow(back)
    await back.game_where(lambda game: game["race"] == code)
    assert (await back.move(1, "draw"))["type"] == "ack"
    await friend.race_where(lambda race: race["code"] == code and race["players"][0]["connected"])


async def test_follow_is_refused_at_a_game_alone(server):
    me = Player(server.url)
    socket = await me.game_socket(await me.new_game())
    await socket.send("follow")
    assert (await socket.next("rejected"))["code"] == "wrong_phase"


async def test_socket_that_closes_as_it_follows_a_rematch_leaves_once(
    transactional_db, monkeypatch
):
    ann, bob = account("Ann"), account("Bob")
    race, game, _ = started_race(ann, bob)
    win(game)
    for player in (ann, bob):
        commands.ask_rematch(race.pk, player.pk, "test")
    hub, frames, depart, loop = Hub(), asyncio.Queue(), presence.depart, asyncio.get_running_loop()
    headers = {"origin": "http://localhost", "host": "localhost"}
    headers["cookie"] = f"sessionid={session_key_of(ann)}"
    scope = {
        "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
        "url_route": {"kwargs": {"code": race.code}},
    }

    def close_while_departing(name):
        loop.call_soon_threadsafe(frames.put_nowait, {"type": "websocket.disconnect"})
        depart(name)

    async def send(frame):
        if "text" in frame and not socket.presence.follows:
            loop.call_later(0.05, follow)

    def follow():
        socket.presence.follows = True
        socket.check()

    monkeypatch.setattr(presence, "depart", close_while_departing)
    frames.put_nowait({"type": "websocket.connect"})
    await (socket := TableConsumer(hub))(scope, frames.get, send)
    await asyncio.gather(*hub._tasks)
    assert socket.admission.race_id != race.pk
    assert (hub.listeners, hub.groups, Presence.objects.count()) == (set(), {}, 0)
    await threads.RACES.run(connections.close_all)
