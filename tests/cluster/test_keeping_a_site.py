"""Backup, restore, upgrade and the move to PostgreSQL, done as the operations page says."""

import asyncio
import json
import secrets
import sqlite3
from contextlib import closing
from operator import itemgetter

import psycopg
import pytest
from django.conf import settings

from accounts.models import User
from games.engine import Rules
from games.models import Game, Race
from games.play import start
from games.races.commands import ask_rematch, create
from games.review import challenges
from tests.clients import Player
from tests.cluster.checks import finish_and_check
from tests.cluster.compose import run, succeed
from tests.cluster.site import until
from tests.factories import account, play_moves, session_key_of, started_race, win
from tests.moderation.staff import moderator
from tests.servers import database_url
from tests.services import Redis, running

NEXT_VERSION = {"DJANGO_SETTINGS_MODULE": "tests.cluster.next_version.settings"}


def pyramid(*arguments, **env):
    return run(["pyramid", *arguments], **env)


def refusal(done):
    assert done.returncode != 0
    (line,) = done.stderr.splitlines()
    return line


def every_row(url):
    dump = succeed(pyramid("dumpdata", "--all", DATABASE_URL=url))
    rows = [row | {"pk": str(row["pk"])} for row in json.loads(dump)]
    for row in rows:
        row["fields"].get("permissions", []).sort()
    return sorted(rows, key=itemgetter("model", "pk"))


@pytest.fixture
def empty_database(postgres):
    return postgres.create_database(f"empty_{secrets.token_hex(4)}")


@pytest.fixture
def half_played(transactional_db):
    """A SQLite site with a little of everything. Gives a game that is still being played."""
    ada, ben = account("Ada"), account("Zoë 李")
    race, first, _ = started_race(ada, ben)
    win(first)
    for player in (ada, ben):
        ask_rematch(race.pk, player.pk, "test")
    # This race points at a game, as other games point at races.
    lobby = Race.objects.get(pk=create(ben, Rules.parse("classic"), "test").id)
    game = challenges.play_now(lobby, ben, "test")
    challenges.start_challenge(ada, win(game).public_id, "test")
    ada.bans.create(reason="A tab\t, a backslash \\N and\na new line", issued_by=moderator())
    game = start.start_solo(ben, Rules.parse("classic"), "test")
    return play_moves(game, game.deal.line.split()[:10])


async def plays_on(server, session_key, game):
    player = Player(server.url, session_key)
    socket = await player.game_socket({"id": game.public_id})
    line = game.deal.line.split()
    assert socket.first["game"]["moves"] == line[:10]
    assert (await socket.play(line[10:], first_seq=11))["status"] == "won"


async def test_sqlite_backup_of_a_running_site_is_served_again_by_a_newer_version(
    half_played, server, start_server, tmp_path
):
    session_key, folder = session_key_of(half_played.user), tmp_path / "backups" / "monday"
    succeed(pyramid("backup", folder, DATABASE_URL=database_url()))
    assert "exists already" in refusal(pyramid("backup", folder, DATABASE_URL=database_url()))
    assert folder.stat().st_mode & 0o077 == 0
    await plays_on(server, session_key, half_played)

    restored = {"PYRAMID_DATA_DIR": str(folder), "DATABASE_URL": None}
    await plays_on(start_server(**restored, **NEXT_VERSION), session_key, half_played)
    assert "all agree" in succeed(pyramid("audit", **restored))
    with closing(sqlite3.connect(folder / "pyramid.sqlite3")) as database:
        assert database.execute("SELECT DISTINCT novelty FROM games_game").fetchall() == [(7,)]


def test_backup_of_a_folder_with_no_site_is_refused(tmp_path):
    assert "no site" in refusal(pyramid("backup", tmp_path / "b", PYRAMID_DATA_DIR=str(tmp_path)))


async def test_sqlite_site_moves_to_postgresql_whole(
    half_played, empty_database, start_server, tmp_path
):
    session_key, mod_key = (
        session_key_of(user) for user in (half_played.user, User.objects.get(is_staff=True))
    )
    purged = User.objects.create(username="Gone", is_guest=True).pk
    User.objects.filter(pk=purged).delete()
    assert Race.objects.exclude(challenge=None).exists()
    assert Game.objects.exclude(challenge=None).exists()
    folder, new = tmp_path / "backup", {"DATABASE_URL": empty_database}
    succeed(pyramid("backup", folder, DATABASE_URL=database_url()))

    moved = pyramid("import_sqlite", folder, SECRET_KEY="another key", **new)
    assert "Copied" in succeed(moved)
    assert "Set SECRET_KEY" in moved.stderr
    assert settings.SECRET_KEY not in moved.stderr
    assert every_row(empty_database) == every_row(database_url())
    assert "has players already" in refusal(pyramid("import_sqlite", folder, **new))

    server = start_server(**new)
    await plays_on(server, session_key, half_played)
    assert (await Player(server.url, mod_key).get("/admin/games/report/")).status_code == 200
    await Player(server.url).new_game()
    with psycopg.connect(empty_database) as database:
        assert database.execute("SELECT max(id) FROM accounts_user").fetchone() == (purged + 1,)


def test_move_that_cannot_be_whole_copies_nothing(half_played, empty_database, tmp_path):
    path, new = tmp_path / "site.sqlite3", {"DATABASE_URL": empty_database}
    assert "no file" in refusal(pyramid("import_sqlite", path, **new))
    path.write_text("These are not the cards.\n" * 50)
    assert "not a database" in refusal(pyramid("import_sqlite", path, **new))

    # SQLite lets a column overflow.
    half_played.moves.update(text="x" * 20)
    source = database_url().removeprefix("sqlite:///")
    assert "too long" in refusal(pyramid("import_sqlite", source, **new))
    with psycopg.connect(empty_database) as database:
        assert database.execute("SELECT count(*) FROM accounts_user").fetchone() == (0,)
        assert database.execute("SELECT name FROM auth_group").fetchall() == [("Moderators",)]


async def test_postgresql_backup_taken_mid_race_restores_and_the_races_finish(
    site, races, empty_database, tmp_path
):
    await races.start()
    await races.play_to(0.5)
    dump = tmp_path / "pyramid.dump"
    back_up = ["pg_dump", "--format=custom", "--file", dump, site.database_url]
    succeed(await asyncio.to_thread(run, back_up))
    restore = ["pg_restore", "--single-transaction", "--dbname", empty_database, dump]
    succeed(await asyncio.to_thread(run, restore))

    with running(Redis) as redis:
        web = site.spare_web(DATABASE_URL=empty_database, REDIS_URL=redis.url)
        try:
            await asyncio.to_thread(web.start)
            for bot in races.bots:
                bot.urls = [web.url]
                bot.hang_up()
            await finish_and_check(races, empty_database)
        finally:
            web.kill()


async def test_upgrade_with_a_migration_keeps_races_going(site, races):
    await races.start()
    newer = site.spare_web(**NEXT_VERSION).launch()
    try:
        await until(lambda: "served from" in newer.log)
        assert newer.health() == (503, {"status": "down", "database": "unmigrated", "redis": "up"})

        await races.in_mid_play(0.4)
        succeed(await asyncio.to_thread(site.migrate.run, **NEXT_VERSION))
        await until(newer.is_ready)
        # The older processes play on, and deal, in the newer tables.
        await races.start(1)
        await races.in_mid_play(0.8)
        for bot in races.bots[::2]:
            bot.urls = [newer.url]
            bot.hang_up()
        await finish_and_check(races)
    finally:
        newer.kill()
    assert site.sql("SELECT DISTINCT novelty FROM games_game") == [(7,)]
