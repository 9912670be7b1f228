"""The steps that the test of each release's stored site takes."""

import asyncio
import csv
import io
from contextlib import contextmanager

from tests.promises.matching import differences
from tests.promises.released_site import ReleasedSite
from tests.services import PostgreSQL, Redis, running

DATABASES = ("sqlite", "postgresql")
# The tables, and as `table.column` the columns, that a migration may change. Each has its reason.
REWRITTEN = {
    # These are rebuilt from the results, so a migration may correct them.
    "leaderboard_rivalry",
    "leaderboard_standing",
    "leaderboard_tally",
    # They served only to offer and rate recordings. An open one's run moves to `challenge_id`,
    # which the answers hold for every game.
    "matching_handicap",
    "matching_recordedrace",
    "games_game.challenge_id",
    "games_game.recording",  # It is `run` now, which `test_data_migrations.py` compares.
    # Names leave others' records. The release's own test reads what is left.
    "django_admin_log.change_message",
    "django_admin_log.object_repr",
    "games_report.details",
    # These become a mode, places, a former name and a version, which the answers hold.
    "games_game.kind",
    "games_game.timed",
    "games_race.places",
    "accounts_user.removed_name_key",
    "leaderboard_edition",
    "django_content_type.model",
}


@contextmanager
def stored_site(folder, release, database):
    if database == "sqlite":
        yield ReleasedSite(folder, release)
        return
    with running(PostgreSQL) as postgresql, running(Redis) as redis:
        site = ReleasedSite(folder, release)
        site.move_to_postgresql(postgresql.create_database("pyramid"))
        # With Redis, `serve` does no work ahead, so the real settings cost nothing.
        site.env |= {"REDIS_URL": redis.url, "DJANGO_SETTINGS_MODULE": None}
        yield site


def migrate_and_keep_every_row(site):
    before = site.rows(without=REWRITTEN)
    migration = site.pyramid("migrate", "--no-input")
    assert migration.returncode == 0, migration.stderr
    after = site.rows(without=REWRITTEN)
    # As text, since a row with JSON in it cannot be hashed.
    lost = {table: {*map(repr, before[table])} - {*map(repr, after[table])} for table in before}
    assert not any(lost.values()), {table: rows for table, rows in lost.items() if rows}


async def compare_answers(site, answers=None):
    found = []
    for asked in answers or site.answers():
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


async def finish_games_alone(site):
    async def finish(game):
        player = site.player(game["player"])
        socket = await player.game_socket(game)
        await win(socket, game["rest"])
        await socket.close()
        assert (await player.get(f"/api/v1/games/{game['id']}")).json()["status"] == "won"

    await asyncio.gather(*map(finish, site.facts["open_games"]))


async def win(socket, moves):
    game = await socket.game_where()
    assert (await socket.play(moves.split(), len(game["moves"]) + 1))["status"] == "won"


def audit(site):
    audited = site.pyramid("audit")
    assert audited.returncode == 0, audited.stdout + audited.stderr
