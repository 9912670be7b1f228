import asyncio

from games.models import Race
from tests.clients import Player, lobby, racing
from tests.factories import pool_deal


def seat(race, number):
    return race["players"][number]


async def test_two_friends_race_the_same_deal_and_the_loser_plays_on(server):
    line = pool_deal().line.split()
    race, host, friend = await lobby(Player(server.url), Player(server.url))
    assert host.first["game"] is None
    assert friend.first["race"]["phase"] == "lobby"
    assert [player["you"] for player in friend.first["race"]["players"]] == [False, True]

    await host.send("ready")
    await friend.send("ready")
    await host.race_where(lambda race: race["phase"] == "countdown")
    mine, theirs = await host.game_where(), await friend.game_where()
    assert mine["cards"] == theirs["cards"]
    assert mine["cards"][28:] == [None] * 24
    assert mine["commitment"] == race["commitment"]

    assert (await host.play(line))["status"] == "won"
    decided = await friend.race_where(lambda race: race["winner"] is not None)
    assert (decided["winner"], decided["reason"], decided["phase"]) == (0, "cleared", "racing")
    assert seat(decided, 0)["cleared"] == 28
    assert all(not message["game"]["moves"] for message in friend.heard if message.get("game"))

    assert (await friend.play(line))["status"] == "won"
    finished = await host.race_where(lambda race: race["phase"] == "finished")
    assert (finished["winner"], finished["series"]) == (0, [1, 0])
    versions = [message["race"]["version"] for message in host.heard if message.get("race")]
    assert versions == sorted(versions)


async def test_two_rematch_clicks_at_once_make_one_race_and_keep_the_score(server):
    players = Player(server.url), Player(server.url)
    _, host, friend = await racing(*players)
    await host.send("resign")
    await friend.race_where(lambda race: race["winner"] == 1)

    await asyncio.gather(host.send("rematch"), friend.send("rematch"), host.send("rematch"))
    ended = [await each.race_where(lambda race: race["rematch"]) for each in (host, friend)]
    assert ended[0]["rematch"] == ended[1]["rematch"]
    assert ended[0]["phase"] == "finished"
    assert Race.objects.count() == 2

    early = await players[0].race_socket({"code": ended[0]["rematch"]})
    await early.game_where()
    late = await players[1].race_socket({"code": ended[0]["rematch"]})
    assert late.first["game"]["status"] == "playing"
    assert late.first["race"]["series"] == [0, 1]


async def test_cards_are_withheld_and_moves_refused_until_the_start(server):
    _, host, _ = await lobby(Player(server.url), Player(server.url))
    assert (await host.move(1, "draw"))["code"] == "not_started"
    assert (await host.next("state"))["game"] is None
    await host.send("resign")
    assert (await host.next("rejected"))["code"] == "not_started"


async def test_a_visitor_with_the_link_only_watches(server):
    line = pool_deal().line.split()
    race, host, _ = await racing(Player(server.url), Player(server.url))
    watcher = await Player(server.url).race_socket(race)
    for kind in ("ready", "leave", "free_seat", "resign", "rematch"):
        await watcher.send(kind)
        assert (await watcher.next("rejected"))["code"] == "not_seated"
    assert (await watcher.move(1, "draw"))["code"] == "not_seated"

    await host.play(line)
    seen = await watcher.race_where(lambda race: race["winner"] == 0)
    assert not any(player["you"] for player in seen["players"])
    assert not any(message.get("game") for message in watcher.heard)


async def test_a_player_who_drops_is_away_and_comes_back_to_the_same_table(server):
    me = Player(server.url)
    race, host, friend = await racing(me, Player(server.url))
    before = await host.game_where()
    await host.play(["draw", "draw"])
    await host.close()
    away = await friend.race_where(lambda race: not seat(race, 0)["connected"])
    assert (away["winner"], seat(away, 0)["status"]) == (None, "playing")

    back = (await me.race_socket(race)).first["game"]
    assert (back["moves"], back["started_at"]) == (["draw", "draw"], before["started_at"])
    await friend.race_where(lambda race: seat(race, 0)["connected"])


async def test_tabs_agree_and_closing_one_forfeits_nothing(server):
    me = Player(server.url)
    race, first, friend = await racing(me, Player(server.url))
    second = await me.race_socket(race)
    await first.play(["draw"])
    await second.game_where(lambda game: game["moves"] == ["draw"])
    version = (await me.get(f"/api/v1/races/{race['code']}")).json()["version"]
    await first.close()
    assert seat(await friend.race_where(lambda race: race["version"] > version), 0)["connected"]
    assert (await second.move(2, "draw"))["type"] == "ack"


async def test_lobby_unready_free_seat_and_leave(server):
    guest = Player(server.url)
    race, host, friend = await lobby(Player(server.url), guest)
    await friend.send("ready")
    await host.race_where(lambda race: seat(race, 1)["ready"])
    await friend.send("ready", ready=False)
    await host.race_where(lambda race: not seat(race, 1)["ready"])

    await friend.send("free_seat")
    assert (await friend.next("rejected"))["code"] == "not_host"
    await host.send("free_seat")
    await friend.race_where(lambda race: len(race["players"]) == 1)

    await guest.post(f"/api/v1/races/{race['code']}/join")
    await host.race_where(lambda race: len(race["players"]) == 2 and seat(race, 1)["connected"])
    await friend.send("leave")
    await host.race_where(lambda race: len(race["players"]) == 1)

    await host.send("leave")
    assert (await friend.race_where(lambda race: race["phase"] == "cancelled"))["winner"] is None


async def test_killing_the_server_mid_race_loses_no_acknowledged_move(server):
    line = pool_deal().line.split()
    me = Player(server.url)
    race, host, _ = await racing(me, Player(server.url))
    await host.play(line[:20])
    server.kill()
    await asyncio.to_thread(server.start)

    host = await me.race_socket(race)
    assert host.first["game"]["moves"] == line[:20]
    assert (await host.play(line[19:], first_seq=20))["status"] == "won"
    await host.race_where(lambda race: race["winner"] == 0)


def stuck_line(deal):
    """Moves that get stuck with at least six cards left, or None."""
    position, line = deal.position, []
    while not position.is_stuck and not position.is_won:
        line.append(position.legal_moves()[0])
        position = position.play(line[-1])
    return line if position.cleared <= 22 else None


async def test_the_move_that_passes_a_stuck_player_wins_the_race(server):
    while not (losing := stuck_line(deal := pool_deal())):
        deal.delete()
    _, host, friend = await racing(Player(server.url), Player(server.url))
    assert (await host.play(losing))["status"] == "stuck"
    line = deal.line.split()
    await friend.play(line[:-1])
    race = await host.race_where(lambda race: race["reason"] == "more_cards")
    assert (race["winner"], seat(race, 1)["status"]) == (1, "playing")
    await friend.play(line[-1:], first_seq=len(line))
    await host.race_where(lambda race: race["reason"] == "cleared")
