import asyncio
import time

from games.live.snapshots import GAP_SECONDS
from games.models import Result
from tests.clients import Player
from tests.factories import pool_deal

PUPILS = 30


def own(race):
    return next(each for each in race["players"] + race["waiting"] if each["you"])


async def enter(player, race, nickname):
    joined = await player.post(f"/api/v1/races/{race['code']}/join", {"nickname": nickname})
    assert joined.status_code == 200, joined.text
    socket = await player.race_socket(joined.json())
    await socket.send("follow")
    return socket


async def all_hear(sockets, holds):
    return await asyncio.gather(*(socket.race_where(holds) for socket in sockets))


async def test_a_class_behind_one_address_plays_two_rounds_with_limits_on(start_server):
    server = start_server(PYRAMID_RATE_LIMITS="on")
    line, teacher = pool_deal().line.split(), Player(server.url)
    room = (await teacher.post("/api/v1/races", {"seats": 40})).json()
    assert (room["seats"], room["host"], len(room["series"])) == (40, 0, 40)
    host = await enter(teacher, room, "Teacher")
    await host.send("sit_out")
    pupils = await asyncio.gather(
        *(enter(Player(server.url), room, f"Pupil {number}") for number in range(PUPILS))
    )
    await pupils[0].send("start")
    assert (await pupils[0].next("rejected"))["code"] == "not_host"
    await host.send("start")
    games = await asyncio.gather(*(socket.game_where() for socket in pupils))
    assert len({tuple(game["cards"]) for game in games}) == 1

    late = await enter(Player(server.url), room, "Late")
    assert (late.first["game"], own(late.first["race"])["status"]) == (None, None)
    winner, dropper, *others = pupils
    began, heard = time.monotonic(), len(late.heard)
    await asyncio.gather(*(socket.play(line[:20]) for socket in pupils))
    await winner.play(line[20:], first_seq=21)
    decided = await late.race_where(lambda race: race["winner"] is not None)
    updates = sum(message["type"] == "race" for message in late.heard[heard:])
    assert updates <= 3 + (time.monotonic() - began) / GAP_SECONDS
    assert decided["ends_at"] < games[0]["ends_at"]

    await dropper.send("resign")
    await dropper.race_where(lambda race: own(race)["place"] == PUPILS)
    await dropper.close()
    await winner.send("react", reaction="good_game")
    while "reactions" not in (message := await late.receive()):
        pass
    assert message["reactions"] == [{"seat": decided["winner"], "reaction": "good_game"}]
    await host.race_where(lambda race: sum(each["connected"] for each in race["players"]) < PUPILS)
    await host.send("end_round")
    ends = await all_hear([winner, *others], lambda race: race["phase"] == "finished")
    assert sorted(own(race)["place"] for race in ends)[:2] == [1, 2]
    assert (own(ends[0])["points"], own(ends[0])["nickname"]) == (PUPILS - 1, "Pupil 0")
    await others[0].game_where(lambda game: game["status"] == "expired")

    line = pool_deal().line.split()
    await host.send("rematch")
    second = await host.race_where(lambda race: race["room"]["round"] == 2)
    assert second["room"]["code"] == room["code"]
    assert [each["nickname"] for each in second["waiting"]] == ["Teacher", "Pupil 1"]
    for socket in (late, winner, *others):
        await socket.game_where(lambda game: game["race"] == second["code"])
    await late.play(line)
    await host.send("configure", locked=True)
    await host.send("end_round")
    final = await winner.race_where(lambda race: race["code"] == second["code"] and race["reason"])
    assert final["series"].count(1) == 2
    await host.race_where(lambda race: race["room"]["locked"])
    refused = await Player(server.url).post(f"/api/v1/races/{room['code']}/join")
    assert (refused.status_code, refused.json()["code"]) == (409, "locked")
    await host.race_where(lambda race: race["phase"] == "finished" and race["room"]["round"] == 2)
    assert Result.objects.filter(field_size=PUPILS, place__isnull=False).count() == 2 * PUPILS
    assert not any(message.get("game") for message in host.heard)
