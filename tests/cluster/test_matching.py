"""A crowd seeks across two processes, and one of them dies."""

import asyncio
from collections import Counter
from contextlib import suppress

import httpx

from tests.cluster.site import until

SEEKERS = 200
SEATS = """SELECT seat.user_id, race.code FROM games_seat seat
    JOIN games_race race ON race.id = seat.race_id WHERE race.rated_round > 0"""


async def test_each_of_a_crowd_of_seekers_gets_one_race_though_a_process_is_killed(site):
    doomed, survivor = site.webs
    players = [site.player(site.webs[at % 2].url) for at in range(SEEKERS)]

    async def seek(player):
        while True:
            with suppress(httpx.TransportError):
                answer = await player.post("/api/v1/match")
                if answer.is_success and (answer.json()["race"] or answer.json()["game"]):
                    return answer.json()["race"]
            if not doomed.is_running:
                player.url = survivor.url
            await asyncio.sleep(2)

    seeking = asyncio.gather(*map(seek, players))
    await until(lambda: site.sql(SEATS))
    doomed.kill()
    codes = await asyncio.wait_for(seeking, 300)

    # Nobody arrives, so on a slow machine a race may be called off and its players matched anew.
    overlapping = site.sql("""
        SELECT one.user_id FROM games_seat one
        JOIN games_seat other ON other.user_id = one.user_id AND other.race_id > one.race_id
        JOIN games_race earlier ON earlier.id = one.race_id AND earlier.rated_round > 0
        JOIN games_race later ON later.id = other.race_id AND later.rated_round > 0
        WHERE later.created_at < earlier.lobby_until""")
    assert overlapping == []
    sizes = Counter(code for _, code in site.sql(SEATS))
    assert set(sizes.values()) == {2}
    assert set(filter(None, codes)) <= set(sizes)
    assert len(list(filter(None, codes))) > SEEKERS / 2  # The last of a wave gets the computer.

    site.sql("UPDATE games_race SET lobby_until = now() WHERE rated_round > 0")
    await until(lambda: not site.sql(f"{SEATS} AND race.closed = ''"))
