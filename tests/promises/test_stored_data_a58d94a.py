"""What a58d94a stored opens whole, and its sessions, links and games in play go on.

``released_site.py`` says what the data holds, and how to make its like for a later release.
"""

import asyncio

import pytest

from tests.promises.matching import assert_matches
from tests.promises.released_site import FACTS, ReleasedSite
from tests.promises.upgrading import (
    DATABASES,
    audit,
    compare_answers,
    finish_games_alone,
    migrate_and_keep_every_row,
    stored_site,
    win,
)


@pytest.mark.parametrize("database", DATABASES)
async def test_a_released_site_survives_the_upgrade(tmp_path, database):
    with stored_site(tmp_path, "a58d94a", database) as site:
        await upgrade_and_play_on(site)


def test_the_upgrade_counts_a_race_that_was_decided_with_a_game_still_open(tmp_path):
    site = ReleasedSite(tmp_path)
    with site.connect() as database:
        # As the release stored a race between players 2 and 3 once 3 had cleared it first.
        # The loser plays on, so the release had not counted it for them.
        database.executescript("""
            UPDATE games_race SET winner = 1, reason = 'cleared' WHERE id = 11;
            UPDATE games_move SET at_ms = 0 WHERE game_id = 1 AND seq > 40;
        """)
    assert site.pyramid("migrate").returncode == 0
    # And their best time came from a clock that had run backwards.
    assert classic_tally(site, 2, "races_won, races_lost, best_ms") == (2, 2, 134_866)


def classic_tally(site, user_id, columns):
    with site.connect() as database:
        where = f"user_id = {user_id} AND rules = 'classic'"
        return database.execute(f"SELECT {columns} FROM leaderboard_tally WHERE {where}").fetchone()


async def upgrade_and_play_on(site):
    assert classic_tally(site, 3, "played, won") == (5, 1)
    migrate_and_keep_every_row(site)
    # The release counted a past daily, and an unfinished game in a won race, as losses.
    assert classic_tally(site, 3, "played, won") == (3, 1)
    with site.serving():
        await compare_answers(site)
        await open_links(site)
        await asyncio.gather(
            finish_games_alone(site),
            finish_race_and_rematch(site),
            finish_race_against_stuck_player(site),
            race_from_lobby(site),
        )
        await check_ban_and_rights(site)
        # Last, since a log-in may rehash a password, which ends the account's other sessions.
        await log_in(site)
    audit(site)


async def open_links(site):
    async def page(path, player=None):
        response = await site.player(player).get(path, follow_redirects=True)
        assert response.status_code == 200, path
        return response.text

    for asked in site.answers():
        if isinstance(asked["answer"], dict) and "url" in asked["answer"]:
            await page(asked["answer"]["url"].removeprefix(site.server.url), asked["player"])
    for game in (FACTS["won_game"], FACTS["stuck_game"]):
        for path in ("/games/{}/review", "/games/{}/shuffle", "/challenge/{}", "/practice?game={}"):
            await page(path.format(game))
    for path in ("/daily/2026-01-13", "/leaderboard/day?date=2026-01-13", "/players/Regular"):
        text = await page(path)
        assert "Regular" in text, path
        assert "Too Fast" not in text, path
    for player in ("regular", "guest"):
        await page("/", player)
        await page("/stats", player)


async def finish_race_and_rematch(site):
    race = FACTS["race"]
    host, friend = [await site.player(race[seat]).race_socket(race) for seat in ("host", "friend")]
    await win(host, race["rest"])
    result = await friend.race_where(lambda race: race["reason"])
    assert_matches(result, {"winner": 0, "reason": "cleared", "series": [2, 1]})
    for socket in (host, friend):
        await socket.send("rematch")
    code = (await host.race_where(lambda race: race["rematch"]))["rematch"]
    assert (await site.player().get(f"/api/v1/races/{code}")).json()["series"] == [2, 1]
    await host.close()
    await friend.close()


async def finish_race_against_stuck_player(site):
    race = FACTS["race_with_stuck_player"]
    stuck, other = [await site.player(race[seat]).race_socket(race) for seat in ("host", "friend")]
    assert_matches(stuck.first, {"game": {"status": "stuck"}, "race": {"winner": None}})
    await win(other, race["rest"])
    assert (await stuck.race_where(lambda race: race["phase"] == "finished"))["winner"] == 1
    await stuck.close()
    await other.close()


async def race_from_lobby(site):
    race, newcomer = FACTS["lobby"], site.player()
    assert (await newcomer.post(f"/api/v1/races/{race['code']}/join")).status_code == 200
    host = await site.player(race["host"]).race_socket(race)
    friend = await newcomer.race_socket(race)
    for socket in (host, friend):
        await socket.send("ready")
    await win(friend, race["line"])
    await host.game_where()
    await host.send("resign")
    result = await host.race_where(lambda race: race["phase"] == "finished")
    assert_matches(result, {"winner": 1, "reason": "cleared"})
    await host.close()
    await friend.close()


async def check_ban_and_rights(site):
    refusal = await site.player("banned").post("/api/v1/games", {})
    assert (refusal.status_code, refusal.json()["code"]) == (403, "banned")
    assert "Played by a program" in refusal.json()["message"]
    assert (await site.player("moderator").get("/admin/")).status_code == 200
    assert (await site.player("regular").get("/admin/")).status_code != 200


async def log_in(site):
    # A renamed player can still log in under the name that was taken away.
    for typed, name in {"Regular": "Regular", "Rude Name": "Polite Name", "Leaver": None}.items():
        player = site.player()
        await player.post("/accounts/login/", data={"login": typed, "password": FACTS["password"]})
        assert (await player.get("/api/v1/me")).json()["name"] == name
