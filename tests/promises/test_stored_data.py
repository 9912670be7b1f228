"""What a58d94a stored opens whole, and its sessions, links and games in play go on.

``released_site.py`` says what the data holds, and how to make its like for a later release.
"""

import asyncio
import csv
import hashlib
import io

import pytest

from tests.promises.matching import assert_matches, differences
from tests.promises.released_site import FACTS, ReleasedSite
from tests.servers import ROOT
from tests.services import PostgreSQL, Redis, running

MIGRATIONS = {
    "accounts/migrations/0001_initial.py": "7c136692a62b5dd78a822f6e7e285115",
    "games/migrations/0001_initial.py": "c0ceb06214576d9e578f732bf8f5725d",
    "games/migrations/0002_moderators_group.py": "25f2c63a021d7f9812f33d9572ffa96b",
    "leaderboard/migrations/0001_initial.py": "d78eb48ffe7ce482bc3a3e8284a35578",
}
# These are rebuilt from the results, so a migration may correct them.
SUMMARIES = {"leaderboard_rivalry", "leaderboard_standing", "leaderboard_tally"}


@pytest.mark.parametrize("path", MIGRATIONS)
def test_a_released_migration_never_changes(path):
    digest = hashlib.sha256((ROOT / path).read_text(encoding="utf-8").encode()).hexdigest()
    assert digest.startswith(MIGRATIONS[path])


async def test_a_released_sqlite_site_survives_the_upgrade(tmp_path):
    await upgrade_and_play_on(ReleasedSite(tmp_path))


async def test_a_released_postgresql_site_survives_the_upgrade(tmp_path):
    with running(PostgreSQL) as postgresql, running(Redis) as redis:
        site = ReleasedSite(tmp_path)
        site.move_to_postgresql(postgresql.create_database("pyramid"))
        # With Redis, `serve` does no work ahead, so the real settings cost nothing.
        site.env |= {"REDIS_URL": redis.url, "DJANGO_SETTINGS_MODULE": None}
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
    audit = site.pyramid("audit")
    assert audit.returncode == 0, audit.stdout + audit.stderr


def migrate_and_keep_every_row(site):
    before = site.rows()
    migration = site.pyramid("migrate", "--no-input")
    assert migration.returncode == 0, migration.stderr
    after = site.rows()
    lost = {table: before[table] - after[table] for table in before.keys() - SUMMARIES}
    assert {table: rows for table, rows in lost.items() if rows} == {}


async def compare_answers(site):
    found = []
    for asked in site.answers():
        path, released = asked["path"], asked["answer"]
        response = await site.player(asked["player"]).get(path)
        assert response.status_code == 200, path
        if path.endswith(".csv"):
            # A new column may only follow the released ones.
            rows = list(csv.reader(io.StringIO(response.content.decode())))
            released = list(csv.reader(io.StringIO(released)))
            found += differences([row[: len(released[0])] for row in rows], released, path)
        else:
            found += differences(response.json(), released, path)
    assert not found, "\n".join(found)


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


async def finish_games_alone(site):
    for game in FACTS["open_games"]:
        player = site.player(game["player"])
        socket = await player.game_socket(game)
        await win(socket, game["rest"])
        await socket.close()
        assert (await player.get(f"/api/v1/games/{game['id']}")).json()["status"] == "won"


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


async def win(socket, moves):
    game = await socket.game_where()
    assert (await socket.play(moves.split(), len(game["moves"]) + 1))["status"] == "won"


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
