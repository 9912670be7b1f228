"""What must hold after every fault."""

import asyncio

from tests.cluster.bots import OPEN_DAILIES
from tests.cluster.compose import succeed

MOVES = """SELECT seq, text FROM games_move JOIN games_game ON id = game_id
    WHERE public_id = %s ORDER BY seq"""
OUTCOMES = """SELECT winner, race_outcome FROM games_race race
    JOIN games_seat seat ON race_id = race.id
    JOIN games_game game ON seat_id = seat.id
    JOIN games_result ON game_id = game.id
    WHERE code = %s ORDER BY number"""
WINS_MISCOUNTED = """SELECT (SELECT sum(races_won) FROM leaderboard_tally)
    - (SELECT count(*) FROM games_result WHERE race_outcome = 'won')"""
# Only a daily's deal has an ease. Whoever comes second in dealing a date must leave none behind.
DAILIES_DEALT_TWICE = """SELECT id FROM games_deal
    WHERE ease IS NOT NULL AND id NOT IN (SELECT deal_id FROM games_dailydeal)"""


async def finish_and_check(races, **env):
    site, sql = races.site, races.site.sql

    # Nothing but the bots' own reconnecting and resending gets them to the end.
    await races.finish()
    for bot in races.bots:
        assert sql(MOVES, bot.game["id"]) == list(enumerate(bot.line, 1))
        (winner,) = bot.winners_heard
        outcomes = ["lost", "won"] if winner else ["won", "lost"]
        assert sql(OUTCOMES, bot.race["code"]) == [(winner, outcome) for outcome in outcomes]
    assert sql(WINS_MISCOUNTED) == [(0,)]
    assert races.dailies_at_start <= set(sql(OPEN_DAILIES))
    assert sql(DAILIES_DEALT_TWICE) == []

    audit = await asyncio.to_thread(site.migrate.run, "pyramid", "audit", **env)
    assert "all agree" in succeed(audit)
