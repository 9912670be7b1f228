"""Services that hold their connections open and do nothing, or that cannot write."""

import asyncio
import socket
from contextlib import ExitStack, contextmanager, suppress
from urllib.parse import urlsplit

import psutil
import psycopg

from tests.cluster.checks import finish_and_check
from tests.cluster.site import until

POOL_SIZE = 16


@contextmanager
def frozen(service):
    """SIGSTOP, for the service and all its children."""
    parent = psutil.Process(service.process.pid)
    with ExitStack() as thaw:
        parent.suspend()
        thaw.callback(parent.resume)
        for child in parent.children():
            with suppress(psutil.NoSuchProcess):
                child.suspend()
                thaw.callback(child.resume)
        yield


async def refusal_of_a_move(table, seq):
    answer = await table.move(seq, "draw")
    return answer["type"], answer.get("code")


async def test_play_and_reviews_go_on_while_redis_is_frozen(site, races):
    await races.start(1)
    await races.in_mid_play(0.5)
    web = site.webs[0]
    with frozen(site.redis):
        pupils = [site.player(web.url) for _ in range(30)]
        games = await asyncio.gather(*(pupil.new_game() for pupil in pupils))
        tables = await asyncio.gather(*map(lambda p, game: p.game_socket(game), pupils, games))
        await tables[0].send("resign")
        await tables[0].game_where(lambda game: game["status"] == "resigned")
        review = f"/api/v1/games/{games[0]['id']}/review"
        await races.start(1)
        await races.finish()
        async with asyncio.timeout(400):  # It may have to compile.
            while (answer := await pupils[0].get(review)).status_code == 202:  # noqa: ASYNC110
                await asyncio.sleep(0.2)
        assert answer.json()["verdict"] == "winnable"
        assert (await asyncio.to_thread(web.health))[1]["status"] == "degraded"
    await asyncio.gather(*(table.close() for table in tables))
    await until(lambda: web.health()[1]["status"] == "ok")
    await finish_and_check(races)


async def test_frozen_postgresql_is_unavailable_to_all_and_loses_nothing(site, races):
    await races.start(1)
    web, player = site.webs[0], site.player(site.webs[0].url)
    table = await player.game_socket(await player.new_game())
    await races.in_mid_play(0.6)
    with frozen(site.postgres):
        health, page, lost, move = await asyncio.gather(
            asyncio.to_thread(web.health),
            player.post("/api/v1/races"),
            player.get("/nowhere"),
            refusal_of_a_move(table, 1),
        )
    assert health == (503, {"status": "down", "database": "down", "redis": "up"})
    assert (page.status_code, page.json()["code"]) == (503, "unavailable")
    assert lost.status_code == 503
    assert move == ("rejected", "unavailable")
    await table.close()
    await until(lambda: all(web.is_ready() for web in site.webs))
    await finish_and_check(races)


async def test_read_only_postgresql_refuses_moves_and_health_says_so(site):
    web, player = site.webs[0], site.player(site.webs[0].url)
    table = await player.game_socket(await player.new_game())
    try:
        site.sql("ALTER SYSTEM SET default_transaction_read_only = on")
        site.sql("SELECT pg_reload_conf()")
        await until(lambda: web.health()[1]["database"] == "unwritable")
        assert web.health()[0] == 503
        assert await refusal_of_a_move(table, 1) == ("rejected", "unavailable")
        assert (await player.post("/api/v1/races")).json()["code"] == "unavailable"
    finally:
        site.sql("ALTER SYSTEM RESET default_transaction_read_only")
        site.sql("SELECT pg_reload_conf()")
    await until(lambda: all(web.is_ready() for web in site.webs))
    await table.play(["draw"])
    await table.close()


async def test_requests_abandoned_behind_a_lock_give_back_their_connections(site):
    web = site.webs[0]
    where, host = urlsplit(web.url), urlsplit(site.origin).netloc
    request = f"GET /api/v1/daily/2026-01-05 HTTP/1.1\r\nHost: {host}\r\n\r\n".encode()
    waiting = """SELECT count(*) FROM pg_stat_activity
        WHERE wait_event_type = 'Lock' AND query LIKE '%games_dailydeal%'"""

    def abandon():
        clients = [socket.create_connection((where.hostname, where.port)) for _ in range(POOL_SIZE)]
        for client in clients:
            client.sendall(request)
        return clients

    with psycopg.connect(site.database_url) as holder:
        holder.execute("LOCK TABLE games_dailydeal")
        clients = abandon()
        await until(lambda: site.sql(waiting)[0][0] >= POOL_SIZE // 2)
        for client in clients:
            client.close()
        # Their statements are cancelled in the server too, though the lock is still held.
        await until(lambda: site.sql(waiting) == [(0,)])
    players = [site.player(web.url) for _ in range(POOL_SIZE)]
    games = await asyncio.gather(*(player.new_game() for player in players))
    assert {game["status"] for game in games} == {"playing"}
