import sqlite3
import subprocess
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.db import connection

from pyramid_site import environment
from pyramid_site.hosting import backups, tasks
from tests.factories import account
from tests.programs import require
from tests.recipes import damage

NIGHT = datetime(2030, 5, 1, 3, tzinfo=UTC)


@pytest.fixture
def folder(transactional_db, settings, tmp_path):
    settings.BACKUP_DIR, settings.BACKUPS_KEPT = tmp_path / "new" / "backups", 2
    return settings.BACKUP_DIR


def back_up_at(when):
    with time_machine.travel(when):
        tasks.back_up()


def names(folder):
    return sorted(each.name for each in folder.iterdir() if each.name != ".lock")


def test_backup_holds_the_players_and_the_key_and_is_private(folder, settings):
    account("Ann")
    back_up_at(NIGHT)
    made = folder / "pyramid-2030-05-01"
    assert (made / "secret-key").read_text() == settings.SECRET_KEY
    assert not [each for each in (folder, *folder.rglob("*")) if each.stat().st_mode & 0o077]
    if connection.vendor == "sqlite":
        with closing(sqlite3.connect(made / "pyramid.sqlite3")) as copy:
            assert copy.execute("SELECT username FROM accounts_user").fetchall() == [("Ann",)]
    else:
        command = [require("pg_restore"), "-t", "accounts_user", "-f", "-", made / "pyramid.dump"]
        assert "\tAnn\t" in subprocess.check_output(command, text=True)


def test_one_is_made_a_night_and_only_our_oldest_go(folder):
    (folder / "pyramid-2001-01-01").mkdir(parents=True)
    (folder / ".unfinished-cut-short").mkdir()
    (folder / "notes.txt").touch()
    for hours in (0, 1, 23, 24, 48):
        back_up_at(NIGHT + timedelta(hours=hours))
    assert names(folder) == [
        *("notes.txt", "pyramid-2001-01-01"),
        *("pyramid-2030-05-02", "pyramid-2030-05-03"),
    ]


def test_backups_from_a_clock_that_ran_ahead_push_no_true_one_out(folder):
    for days in (900, 901, 0):
        back_up_at(NIGHT + timedelta(days))
    assert "pyramid-2030-05-01" in names(folder)


def test_failure_is_logged_and_removes_nothing(folder, settings, caplog):
    settings.BACKUPS_KEPT = 1
    back_up_at(NIGHT)
    (folder / "pyramid-2030-05-02").symlink_to("nowhere")
    back_up_at(NIGHT + timedelta(1))
    assert "The nightly backup failed" in caplog.text
    assert names(folder) == ["pyramid-2030-05-01", "pyramid-2030-05-02"]


def test_default_folder_is_in_the_data_folder_whether_or_not_they_are_off(monkeypatch, tmp_path):
    for value, nightly in {"": True, "off": False, " Off ": False}.items():
        monkeypatch.setenv("PYRAMID_BACKUP_DIR", value)
        assert environment.backups(tmp_path) == (tmp_path / "backups", nightly)


def test_off_makes_none(folder, settings):
    settings.NIGHTLY_BACKUPS = False
    back_up_at(NIGHT)
    assert not folder.exists()


def test_none_is_begun_that_would_leave_the_disk_nearly_full(folder, monkeypatch, caplog):
    monkeypatch.setattr(backups, "SPARE_BYTES", 10**18)
    back_up_at(NIGHT)
    assert ("MB free, and needs" in caplog.text, names(folder)) == (True, [])


def test_copy_that_comes_out_damaged_does_not_count(folder, monkeypatch, caplog):
    copy_to = backups.engine().copy_to

    def copy_badly(file):
        copy_to(file)
        damage(file)

    monkeypatch.setattr(backups.engine(), "copy_to", copy_badly)
    back_up_at(NIGHT)
    assert ("backup failed" in caplog.text, names(folder)) == (True, [])


def test_each_kind_is_bounded_and_pushes_out_no_other(folder, monkeypatch):
    monkeypatch.setattr(backups, "COPIES_KEPT", 1)
    back_up_at(NIGHT)
    with time_machine.travel(NIGHT, tick=False):
        for change in ("restore", "upgrade", "upgrade"):
            backups.back_up_before(change)
    assert names(folder) == [
        *("before-restore-2030-05-01-030000", "before-upgrade-2030-05-01-030001"),
        "pyramid-2030-05-01",
    ]


def test_backup_that_is_being_served_where_it_lies_is_never_removed(folder, settings):
    settings.BACKUPS_KEPT = 1
    back_up_at(NIGHT)
    (folder / "pyramid-2030-05-01" / "static").mkdir()
    back_up_at(NIGHT + timedelta(1))
    assert names(folder) == ["pyramid-2030-05-01", "pyramid-2030-05-02"]


def test_privacy_page_says_how_long_backups_are_kept(folder, client):
    assert "backups for 2 more nights" in client.get("/privacy").text
