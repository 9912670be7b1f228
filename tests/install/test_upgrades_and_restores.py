"""A SQLite site with default settings, through upgrades, restores and its host's mistakes."""

import re
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest

from games.live.presence import LEASE
from pyramid_site.hosting import backups
from tests.cluster import compose
from tests.cluster.compose import refusal, succeed
from tests.cluster.next_version import NEXT_VERSION
from tests.factories import account
from tests.processes import TIMEOUT_SECONDS
from tests.recipes import damage, steps
from tests.servers import Server

FROM_THE_FUTURE = "INSERT INTO django_migrations VALUES (9999, 'games', '9999_later', '2040-01-01')"
RENAME = "UPDATE accounts_user SET username = '{}'"


class Site:
    def __init__(self, folder):
        self.folder, self.data = folder, folder / "data"
        self.file, self.backups = self.data / "pyramid.sqlite3", self.data / "backups"
        self.env = compose.IMAGE | {"PYRAMID_DATA_DIR": str(self.data)}
        self.server = None

    def pyramid(self, *arguments, **env):
        return compose.run(["pyramid", *arguments], self.folder, **self.env | env)

    def serve(self, **env):
        quiet = {"DJANGO_SETTINGS_MODULE": "tests.server_settings"}
        self.server = Server(self.folder, self.env | quiet | env).start()

    def sql(self, statement, *values, folder=None):
        with closing(sqlite3.connect((folder or self.data) / self.file.name)) as database, database:
            return database.execute(statement, values).fetchall()

    def player(self, folder=None):
        return self.sql("SELECT username FROM accounts_user", folder=folder)[0][0]

    def is_upgraded(self, folder=None):
        return any(
            self.sql("SELECT 1 FROM django_migrations WHERE app = 'next_version'", folder=folder)
        )

    def copies(self, change):
        return sorted(self.backups.glob(f"before-{change}-*"))


@pytest.fixture
def site(transactional_db, tmp_path):
    account("Ann")
    backups.back_up((site := Site(tmp_path)).data)
    yield site
    if site.server:
        site.server.kill()
        print(site.server.log)


def test_serve_says_that_it_makes_a_new_database_and_copies_nothing(site):
    shutil.rmtree(site.data)
    site.serve()
    assert f"Making a new database at {site.file}" in site.server.log
    assert site.copies("upgrade") == []


def test_serve_copies_before_it_migrates_even_with_nightly_backups_off(site):
    site.serve(PYRAMID_BACKUP_DIR="off", **NEXT_VERSION)
    (copy,) = site.copies("upgrade")
    assert f"copied to {copy}." in site.server.log
    assert "new database" not in site.server.log
    assert (site.player(copy), site.is_upgraded(copy), site.is_upgraded()) == ("Ann", False, True)


def test_nothing_is_migrated_without_a_copy(site):
    site.backups.write_text("in the way")
    assert "PYRAMID_BACKUP_DIR" in refusal(site.pyramid("serve", "--port", "0", **NEXT_VERSION))
    assert not site.is_upgraded()


def test_migration_that_keeps_failing_keeps_one_good_copy_until_the_site_is_served_again(site):
    def fail():
        return refusal(site.pyramid("migrate", FAIL_MIGRATION="No room", **NEXT_VERSION))

    first, again = fail(), fail()
    (copy,) = site.copies("upgrade")
    assert first == again
    assert re.search(f"No room.*`pyramid restore {copy}`", first)
    assert (site.is_upgraded(), site.is_upgraded(copy)) == (True, False)

    succeed(site.pyramid("restore", copy))
    site.sql(RENAME.format("Later"))
    # As a crash leaves it: the lease has not run out, but nothing renews it.
    until = datetime.now(UTC).replace(tzinfo=None) + LEASE * 0.6
    site.sql("INSERT INTO games_process VALUES ('crashed', ?)", str(until))
    succeed(site.pyramid("migrate", **NEXT_VERSION))
    assert [site.player(each) for each in site.copies("upgrade")] == ["Ann", "Later"]


def test_running_site_is_neither_migrated_nor_replaced_and_stops_on_a_later_database(site):
    succeed(site.pyramid("backup", "monday"))
    site.serve()
    assert "Stop the site first" in refusal(site.pyramid("restore", "monday"))
    assert "still running" in refusal(site.pyramid("migrate", **NEXT_VERSION))
    assert (site.is_upgraded(), site.copies("*")) == (False, [])

    site.sql(FROM_THE_FUTURE)
    assert site.server.process.wait(TIMEOUT_SECONDS) == 1
    assert "A later version" in site.server.log


def test_later_versions_database_can_be_backed_up_and_nothing_else(site):
    site.sql(FROM_THE_FUTURE)
    for command in ("serve --port 0", "migrate", "createsuperuser", "rebuild_summaries"):
        assert "A later version" in refusal(site.pyramid(*command.split())), command
    assert "A later version" in site.pyramid("doctor").stdout
    succeed(site.pyramid("backup", "later"))
    assert "a later version made" in refusal(site.pyramid("restore", "later"))


@pytest.mark.parametrize(
    ("page", "holding"),
    [("hosts/operations.md", "pyramid restore backups/"), ("hosts/hosting.md", "pyramid restore")],
)
def test_restore_recipe_refuses_a_damaged_backup_and_loses_nothing(site, page, holding):
    def follow():
        """Stopping and starting are the service manager's, or the host's."""
        (line,) = [
            each for each in steps(page, holding) if not re.match("systemctl|.* serve", each)
        ]
        program, *arguments = line.replace("/var/backups/pyramid", str(site.backups)).split()
        assert program == "pyramid"
        return site.pyramid(*arguments)

    monday, nightly = site.folder / "backups" / "monday", site.backups / "pyramid-2026-09-17"
    succeed(site.pyramid(*steps("hosts/operations.md", "pyramid backup backups/")[0].split()[1:]))
    shutil.copytree(monday, nightly)
    backup = nightly if page == "hosts/hosting.md" else monday
    site.sql(RENAME.format("Tuesday"))
    (site.data / "secret-key").write_text("another key")

    whole, before = damage(backup / site.file.name), site.file.read_bytes()
    assert "Nothing was restored" in refusal(follow())
    assert (site.file.read_bytes(), site.copies("restore")) == (before, [])

    (backup / site.file.name).write_bytes(whole)
    said = succeed(follow())
    (replaced,) = site.copies("restore")
    assert str(replaced) in said
    assert [site.player(each) for each in (None, replaced, nightly)] == ["Ann", "Tuesday", "Ann"]
    assert (replaced / "secret-key").read_text() == "another key"
    assert (site.data / "secret-key").read_text() == (backup / "secret-key").read_text()
    assert site.file.stat().st_mode & 0o077 == 0


def test_restore_replaces_a_damaged_site_and_sets_it_aside_but_takes_no_empty_file(site):
    shutil.copytree(site.data, site.folder / "monday")
    site.file.write_bytes(b"x" * 5000)
    (site.folder / "empty").touch()
    assert "Nothing was restored" in refusal(site.pyramid("restore", "empty"))
    said = succeed(site.pyramid("restore", "monday"))
    (set_aside,) = site.data.glob("pyramid.sqlite3.*")
    assert (str(set_aside) in said, set_aside.read_bytes()) == (True, b"x" * 5000)
    assert site.player() == "Ann"
