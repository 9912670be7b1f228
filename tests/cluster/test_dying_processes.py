"""Processes and services die with races in flight."""

import asyncio
import time

from tests.cluster.checks import finish_and_check
from tests.cluster.compose import succeed
from tests.cluster.site import until

COMPILING_PATIENCE = 400
SOLVE_AHEAD = {"task": "games.tasks.solve_ahead"}


async def tasks_run_again(site):
    now = time.time()
    started = "pyramid_task_started_timestamp_seconds"
    await until(lambda: (site.webs[0].metric(started, **SOLVE_AHEAD) or 0) > now)


async def see_each_others_progress(races):
    cleared = dict(races.site.sql("SELECT public_id, cleared FROM games_game"))
    opponents = {bot: races.bots[at ^ 1] for at, bot in enumerate(races.bots)}
    await races.until(lambda bot: bot.opponent["cleared"] == cleared[opponents[bot].game["id"]])


async def test_killed_web_process_loses_nothing_and_its_players_move_over(site, races):
    await races.start()
    await races.in_mid_play(0.6)
    site.webs[0].kill()
    await finish_and_check(races)
    assert [bot.connections for bot in races.bots] == [2, 1] * 3


async def test_killed_worker_stops_no_race_and_its_successor_takes_up_the_queue(site, races):
    await races.start()
    await races.in_mid_play(0.6)
    site.worker.kill()
    await finish_and_check(races)

    bot = races.bots[0]
    path = f"/api/v1/games/{bot.game['id']}/review"
    assert (await bot.player.get(path)).status_code == 202
    site.worker.launch()
    ready = "SELECT 1 FROM games_review WHERE ready"
    await until(lambda: site.sql(ready), COMPILING_PATIENCE)
    assert (await bot.player.get(path)).json()["verdict"] == "winnable"


async def test_killed_beat_stops_no_race_and_its_successor_catches_up_on_dailies(site, races):
    await races.start()
    await races.in_mid_play(0.6)
    site.beat.kill()
    await finish_and_check(races)

    dailies = "SELECT date, deal_id FROM games_dailydeal ORDER BY date"
    site.sql("""WITH gone AS (
        DELETE FROM games_dailydeal WHERE date > current_date + 5 RETURNING deal_id
    ) DELETE FROM games_deal WHERE id IN (SELECT deal_id FROM gone)""")
    kept = site.sql(dailies)
    site.beat.launch()
    await until(lambda: site.webs[0].metric("pyramid_dailies_ready") == 8, COMPILING_PATIENCE)
    assert set(kept) <= set(site.sql(dailies))


async def test_classic_is_dealt_started_and_settled_with_no_worker_or_beat(site, races):
    site.worker.kill()
    site.beat.kill()
    site.sql("DELETE FROM games_deal WHERE in_stock")
    await races.start()

    players = [site.player(web.url) for web in site.webs * 2]
    answers = await asyncio.gather(*(each.get("/api/v1/daily/2026-01-05") for each in players))
    assert len({answer.json()["commitment"] for answer in answers}) == 1

    game = await players[0].new_game()
    socket = await players[0].game_socket(game)
    assert (await socket.move(1, "draw"))["type"] == "ack"
    site.sql("UPDATE games_game SET ends_at = now() WHERE public_id = %s", game["id"])
    await socket.game_where(lambda game: game["status"] == "expired")
    await finish_and_check(races)


async def test_races_go_on_through_a_redis_restart_with_no_socket_closed(site, races):
    def subscribers():
        with site.redis.client() as redis:
            return [count for _, count in redis.pubsub_numsub(*redis.pubsub_channels("*news*"))]

    await races.start()
    await until(lambda: subscribers() == [1, 1])
    await races.in_mid_play(0.4)
    site.redis.kill()
    degraded = {"status": "degraded", "database": "up", "redis": "down"}
    assert await asyncio.to_thread(site.webs[0].health) == (200, degraded)
    assert site.webs[0].metric("pyramid_service_up", service="redis") == 0
    await races.start(1)
    await races.play_to(0.8)
    await see_each_others_progress(races)

    await asyncio.to_thread(site.redis.start)
    await until(lambda: subscribers() == [1, 1])
    await finish_and_check(races)
    assert {bot.connections for bot in races.bots} == {1}
    assert site.webs[0].health()[1]["status"] == "ok"
    await tasks_run_again(site)


async def test_races_resume_after_a_postgresql_crash(site, races):
    await races.start()
    await races.in_mid_play(0.6)
    site.postgres.kill()
    races.allow(0.9)
    health, refused = await asyncio.gather(
        asyncio.to_thread(site.webs[0].health), races.bots[1].player.post("/api/v1/games")
    )
    assert health == (503, {"status": "down", "database": "down", "redis": "up"})
    assert (refused.status_code, refused.json()["code"]) == (503, "unavailable")
    assert all(bot.acked < bot.allowed for bot in races.bots)

    await asyncio.to_thread(site.postgres.start)
    await finish_and_check(races)
    await until(lambda: all(web.is_ready() for web in site.webs))
    await tasks_run_again(site)


def test_first_query_succeeds_though_the_whole_pool_has_been_cut_off(site):
    script = """
from django.db import connection
connection.ensure_connection()
connection.close()
pool = connection.pool
held = [pool.getconn(60) for _ in range(pool.max_size)]
others = [each.info.backend_pid for each in held[1:]]
for each in held[1:]:
    pool.putconn(each)
held[0].execute("SELECT pg_terminate_backend(unnest(%s::int[]), 60000)", [others])
connection.cursor().execute("SELECT 1")
"""
    succeed(site.migrate.run("pyramid", "shell", "--command", script))
