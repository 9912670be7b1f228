"""A room whose players are spread over two processes."""

import asyncio

from tests.cluster.bots import Bot
from tests.cluster.compose import succeed

SEATS = 6
PLACES = """SELECT place FROM games_race race
    JOIN games_seat seat ON race_id = race.id
    JOIN games_game game ON seat_id = seat.id
    JOIN games_result ON game_id = game.id
    WHERE code = %s ORDER BY number"""


def own(race):
    return next(player for player in race["players"] if player["you"])


async def test_a_room_across_two_processes_outlives_the_one_that_its_host_is_on(site, races):
    urls = [web.url for web in site.webs]
    players = [site.player(urls[number % 2]) for number in range(SEATS)]
    room = (await players[0].post("/api/v1/races", {"seats": SEATS})).json()
    join = f"/api/v1/races/{room['code']}/join"
    line = site.sql("SELECT line FROM games_deal WHERE commitment = %s", room["commitment"])[0][0]
    for number, player in enumerate(players):
        assert (await player.post(join, {"nickname": f"Nick {number}"})).status_code == 200
        races.add(Bot(player, room, line.split(), urls[::-1] if number % 2 else urls))

    await races.play_to(0.4)
    await races.until(lambda bot: all(each["cleared"] for each in bot.race["players"]))
    await races.in_mid_play(0.8)
    site.webs[0].kill()
    await races.finish()
    assert [bot.connections for bot in races.bots] == [2, 1] * (SEATS // 2)
    places = [place for (place,) in site.sql(PLACES, room["code"])]
    assert sorted(places) == [*range(1, SEATS + 1)]
    for bot in races.bots:
        assert [each["place"] for each in bot.race["players"]] == places
        assert bot.winners_heard == {places.index(1)}

    await asyncio.to_thread(site.start)
    sockets = [await player.race_socket(room) for player in players]
    for socket in sockets:
        await socket.send("follow")
        await socket.next("state")
    await sockets[0].send("rematch")
    for socket, place in zip(sockets, places, strict=True):
        await socket.game_where(lambda game: game["race"] != room["code"])
        assert own(await socket.race_where(bool))["points"] == SEATS - place
        await socket.send("resign")
    await sockets[0].race_where(lambda race: race["phase"] == "finished")
    assert "all agree" in succeed(await asyncio.to_thread(site.migrate.run, "pyramid", "audit"))
