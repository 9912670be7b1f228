"""What a head start withholds, and who may see another's table."""

import pytest

from games.models import Race
from tests.clients import Player, lobby, racing
from tests.factories import pool_deal


async def heard_of(socket, kind):
    await socket.send("ping")
    await socket.next("pong")
    return [message for message in socket.heard if message["type"] == kind]


async def test_a_held_back_player_gets_no_cards_and_no_table_until_their_time(server):
    line = pool_deal().line.split()
    _, host, friend = await lobby(Player(server.url), Player(server.url))
    await friend.send("ready")
    await friend.race_where(lambda race: race["players"][1]["ready"])
    await host.send("configure", head_start={"seat": 0, "seconds": 300})
    changed = await friend.race_where(lambda race: race["head_start"])
    assert not changed["players"][1]["ready"]
    for socket in (host, friend):
        await socket.send("watch")
        await socket.send("ready")
    await host.game_where()
    await host.play(line[:3])
    assert (await friend.move(1, "draw"))["code"] == "not_started"
    assert not await heard_of(friend, "tables")
    assert not any(message.get("game") for message in friend.heard)


async def test_an_ended_player_sees_the_others_table_and_a_watcher_only_shapes(server):
    line = (deal := pool_deal()).line.split()
    race, host, friend = await racing(Player(server.url), Player(server.url))
    watcher = await Player(server.url).race_socket(race)
    for socket in (host, friend, watcher):
        await socket.send("watch")
    await host.send("resign")
    await host.next("tables")
    await friend.play(line[:12])
    cleared = deal.position.after(deal.winning_moves[:12]).cleared

    while (table := (await host.next("tables"))["tables"][0])["moves"] != line[:12]:
        pass
    assert None in table["cards"]
    while len((tables := (await watcher.next("tables"))["tables"])[1]["left"]) > 28 - cleared:
        pass
    assert [sorted(table) for table in tables] == [["left", "seat", "stock"]] * 2
    assert not await heard_of(friend, "tables")


@pytest.mark.parametrize("who", ["player", "watcher"])
async def test_a_rated_race_shows_no_tables(server, who):
    players = Player(server.url), Player(server.url)
    race, host, friend = await racing(*players)
    Race.objects.update(kind="matched", rated_round=1)
    await host.send("resign")
    await friend.race_where(lambda race: race["winner"] == 1)
    socket = await (players[0] if who == "player" else Player(server.url)).race_socket(race)
    await socket.send("watch")
    await friend.play(["draw"])
    assert not await heard_of(socket, "tables")
