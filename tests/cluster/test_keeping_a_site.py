"""Backup, restore, upgrade and the move to PostgreSQL, done as the operations page says."""

import asyncio
import json
import re
import secrets
import shutil
import sqlite3
from contextlib import closing
from operator import itemgetter

import psycopg
import pytest
from django.conf import settings
from websockets.exceptions import InvalidStatus

from accounts.models import User
from games.engine import Rules
from games.models import Game, Race
from games.play import start
from games.races.commands import ask_rematch, create
from games.review import challenges
from tests.clients import Player
from tests.cluster.checks import finish_and_check
from tests.cluster.compose import refusal, run, succeed
from tests.cluster.next_version import NEXT_VERSION
from tests.cluster.site import until
from tests.factories import account, play_moves, session_key_of, started_race, win
from tests.moderation.staff import moderator
from tests.processes import TIMEOUT_SECONDS
from tests.recipes import damage, steps
from tests.servers import database_url

IN_A_CONTAINER = re.compile("docker compose run --rm (?:-T )?migrate ?")


def pyramid(*arguments, **env):
    return run(["pyramid", *arguments], **env)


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
    assert "all agree" in succeed(pyramid("audit", **restored, **NEXT_VERSION))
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


def follow(site, lines):
    """Does what Compose would. Gives the outcome of the command that ran in a container."""
    for line in lines:
        if line == "docker compose down":
            site.kill()
        elif line == "docker compose up --detach":
            succeed(site.migrate.run())
            site.start()
        elif line.startswith("tar "):
            piped = IN_A_CONTAINER.sub(f"cd {site.migrate.working_dir}; ", line)
            done = run(["sh", "-c", piped.replace("|", "| (") + ")"], site.folder / "host")
        else:
            assert IN_A_CONTAINER.match(line), line
            done = site.migrate.run(*IN_A_CONTAINER.sub("", line).split())
    return done


async def test_compose_site_backs_up_mid_race_refuses_a_damaged_dump_and_restores(site, races):
    def do(lines):
        return asyncio.to_thread(follow, site, lines)

    def has_later_row():
        return bool(site.sql("SELECT FROM hosting_sitetext WHERE text = 'Later'"))

    volume, restore = (
        site.migrate.working_dir,
        steps("hosts/operations.md", "pyramid restore monday"),
    )
    await until(lambda: list(volume.glob("pyramid-*/pyramid.dump")))
    await races.start()
    await races.play_to(0.5)
    succeed(await do(steps("hosts/operations.md", "pyramid backup monday")))
    site.sql("INSERT INTO hosting_sitetext VALUES ('terms', 'Later', now())")
    # Off the machine, and back.
    (host := site.folder / "host" / "backups").mkdir(parents=True)
    shutil.move(volume / "monday", host)
    succeed(await do(steps("hosts/operations.md", "tar -x")))
    databases = site.sql("SELECT datname FROM pg_database ORDER BY 1")
    assert "Stop the site first" in refusal(await do(restore[1:2]))

    whole = damage(dump := volume / "monday" / "pyramid.dump")
    assert "Nothing was restored" in refusal(await do(restore[:2]))
    assert has_later_row()

    dump.write_bytes(whole)
    said = succeed(await do(restore))
    assert not has_later_row()
    (replaced,) = volume.glob("before-restore-*")
    assert str(replaced) in said
    assert "Later" in succeed(run(["pg_restore", "--file=-", replaced / "pyramid.dump"]))
    assert site.sql("SELECT datname FROM pg_database ORDER BY 1") == databases
    await finish_and_check(races)


async def test_two_versions_never_serve_one_database_and_races_outlast_the_upgrade(site, races):
    def migrate(**env):
        return asyncio.to_thread(site.migrate.run, **NEXT_VERSION | env)

    await races.start()
    newer = site.spare_web(**NEXT_VERSION).launch()
    try:
        await until(lambda: "served from" in newer.log)
        assert newer.health() == (503, {"status": "down", "database": "unmigrated", "redis": "up"})
        visitor = site.player(newer.url)
        assert (await visitor.get("/api/v1/me")).json()["code"] == "unavailable"
        assert (await visitor.get("/")).status_code == 503
        with pytest.raises(InvalidStatus):
            await visitor.connect("/ws/v1/me")
        await races.play_to(0.5)
        assert "still running" in refusal(await migrate())

        # The worker is forgotten. The leases are aged, to save waiting for them.
        for web in site.webs:
            web.kill()
        site.sql("UPDATE games_process SET lease_until = lease_until - interval '10 seconds'")
        assert "pg_dump is missing" in refusal(await migrate(PATH=""))
        said = succeed(await migrate())
        (copy,) = site.migrate.working_dir.glob("before-upgrade-*")
        assert f"copied to {copy}." in said
        assert "novelty" not in succeed(run(["pg_restore", "--file=-", copy / "pyramid.dump"]))

        await asyncio.to_thread(site.worker.process.wait, TIMEOUT_SECONDS)
        for old in (site.worker, site.webs[0]):
            assert "A later version" in refusal(await asyncio.to_thread(old.run))
        await until(newer.is_ready)
        for bot in races.bots:
            bot.urls = [newer.url]
        await finish_and_check(races, **NEXT_VERSION)
        assert site.sql("SELECT DISTINCT novelty FROM games_game") == [(7,)]
    finally:
        newer.kill()
        site.sql("ALTER TABLE games_game DROP IF EXISTS novelty")
        site.sql("DELETE FROM django_migrations WHERE app = 'next_version'")
