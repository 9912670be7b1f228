"""Clients and networks that do the worst thing at the worst moment."""

import asyncio
import json

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from pyramid_site.server.daphne_server import PING_SECONDS, PONG_SECONDS
from tests.clients import racing
from tests.cluster.bots import Bot
from tests.cluster.checks import MOVES, finish_and_check
from tests.cluster.site import until
from tests.processes import TIMEOUT_SECONDS


class LosesAcks(Bot):
    """Its connection breaks just as every tenth ack, and the winning one, is about to arrive."""

    lost = 0

    async def hear(self, message):
        seq = message["seq"] if message["type"] == "ack" else 0
        if seq > self.lost and (seq % 10 == 0 or seq == len(self.line)):
            self.lost = seq
            self.hang_up()
            raise ConnectionResetError
        await super().hear(message)


class Stutters(Bot):
    copies = 2


async def test_lost_acks_duplicates_and_two_tabs_apply_each_move_once(site, races):
    for kind in (LosesAcks, Stutters, Bot):
        await races.start(1, kind=kind)
    for bot in list(races.bots[2:]):
        races.add(Bot(bot.player, bot.race, bot.line, bot.urls[::-1]))
    await finish_and_check(races)
    assert all(bot.lost == len(bot.line) for bot in races.bots[:2])


async def test_two_tabs_on_two_processes_making_different_moves_end_up_agreeing(site):
    player = site.player(site.webs[0].url)
    for _ in range(5):
        game = await player.new_game()
        query = "SELECT line FROM games_deal WHERE commitment = %s"
        line = site.sql(query, game["commitment"])[0][0].split()
        seq, removal = next(move for move in enumerate(line, 1) if move[1] != "draw")
        tabs = [await player.game_socket(game, url=web.url) for web in site.webs]
        for draw in range(1, seq):
            await tabs[0].move(draw, "draw")
        answers = await asyncio.gather(tabs[0].move(seq, removal), tabs[1].move(seq, "draw"))

        kinds = [answer["type"] for answer in answers]
        assert sorted(kinds) == ["ack", "rejected"]
        moves = [*line[: seq - 1], removal if kinds[0] == "ack" else "draw"]
        assert site.sql(MOVES, game["id"]) == list(enumerate(moves, 1))
        await tabs[kinds.index("rejected")].game_where(lambda game, m=moves: game["moves"] == m)
        for tab in tabs:
            await tab.close()


async def test_two_winning_moves_at_once_on_different_processes_give_one_winner(site, races):
    await races.start(4)
    for bot in races.bots:
        bot.allowed = len(bot.line) - 1
    await races.until(lambda bot: bot.acked == bot.allowed)

    # With the race's row held, both moves are in their transactions before either can commit.
    waiting = "SELECT count(*) FROM pg_stat_activity WHERE wait_event IN ('transactionid', 'tuple')"
    for pair in zip(races.bots[::2], races.bots[1::2], strict=True):
        with psycopg.connect(site.database_url) as holder:
            lock = "SELECT FROM games_race WHERE code = %s FOR NO KEY UPDATE"
            holder.execute(lock, [pair[0].race["code"]])
            for bot in pair:
                bot.allowed += 1
            await until(lambda: site.sql(waiting)[0][0] >= 2)
        await races.until(lambda bot, pair=pair: bot not in pair or bot.is_done)
    await finish_and_check(races)


async def test_client_that_stops_reading_is_dropped_and_holds_up_nobody(site, races):
    await races.start()
    await races.play_to(0.3)
    stalled = races.bots[1]
    connection = stalled.socket.connection
    connection.transport.pause_reading()
    for bot in races.bots:
        bot.allowed = bot.acked if bot is stalled else len(bot.line)
    await races.until(lambda bot: bot.acked == bot.allowed)

    async def ask_without_reading():
        # Each is answered with a whole state.
        while True:
            await connection.send(json.dumps({"type": "move", "seq": 0, "move": "draw"}))
            await asyncio.sleep(0)

    with pytest.raises(ConnectionClosed):
        await asyncio.wait_for(ask_without_reading(), TIMEOUT_SECONDS)
    await finish_and_check(races)
    assert [bot.connections for bot in races.bots] == [1, 2, 1, 1, 1, 1]
    assert stalled.winners_heard == {0}


async def test_player_whose_network_dies_silently_is_shown_as_away(site):
    _, here, silent = await racing(*(site.player(web.url) for web in site.webs[:2]))
    silent.connection.transport.pause_reading()  # So it answers no ping.
    await here.race_where(lambda race: not race["players"][1]["connected"])
    assert PING_SECONDS + PONG_SECONDS < 15
