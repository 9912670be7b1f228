"""A site as a release stored it, to be run by today's code.

Each folder here was written by the code of the release that it is named for, and is never edited:

- ``sqlite.sql`` is its whole SQLite database.
- ``postgresql-schema.sql`` is ``pg_dump --schema-only`` of its migrated PostgreSQL database.
- ``answers.jsonl`` is what it answered to GETs of that data, with the origin left out of links.
- ``site.json`` has the secret key, the players' password and session cookies, and the moves that
  win each open game.

``a58d94a`` has accounts, a confirmed email address, a moderator, guests, sessions, games of every
kind, status and rule set, house rules, reviews, reports, a flag, a voided result, a rename, a
deleted account, bans, finished and cancelled races, a series of rematches, a lobby, two races in
progress and four open games.

``d6461f5`` has a room in its second round, clubs, notices, an invitation, a block, ratings,
puzzles, undo results, settings, and open games and races of each kind. Its recordings are finished
and open, by runners who are public, have gone private or have left. Its flags, reports and
moderators' log name players who have since been renamed, or have deleted their accounts: those
called "Gone".

For a later release, add a folder like them. In a checkout of that release, with this secret key and
a clock set by ``time_machine``, play such a history through the site's routes and services. Start
whatever stays open in the last three minutes, on a date that has no other daily. Record the
answers, and then dump the database.
"""

import datetime as dt
import json
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg

from tests import forks
from tests.clients import Player
from tests.processes import TIMEOUT_SECONDS
from tests.servers import ROOT, Server

PYRAMID = (sys.executable, ROOT / "manage.py")

_DATE_OR_TIME = re.compile(r"(\d{4}-\d\d-\d\d)(?:([ T])(\d\d:\d\d:\d\d))?")


def facts_of(release):
    return json.loads((Path(__file__).parent / release / "site.json").read_text(encoding="utf-8"))


FACTS = facts_of("a58d94a")


def run(command, folder, env=None, text=""):
    """Runs a program to its end, with ``text`` as its standard input."""
    return subprocess.run(
        command,
        cwd=folder,
        env=_environment(env),
        input=text,
        capture_output=True,
        text=True,
        timeout=TIMEOUT_SECONDS,
    )


def _environment(env):
    merged = os.environ | {"PYTHONPATH": str(ROOT)} | (env or {})
    merged.pop("DJANGO_ALLOW_ASYNC_UNSAFE", None)
    return {name: value for name, value in merged.items() if value is not None}


class ReleasedSite:
    """The stored site, on SQLite, as if the release had stopped a moment ago."""

    def __init__(self, folder, release="a58d94a"):
        self.folder, self.server = folder, None
        self.release, self.facts = Path(__file__).parent / release, facts_of(release)
        self.written_at = dt.datetime.fromisoformat(self.facts["written_at"])
        self.shift = dt.datetime.now(dt.UTC).replace(microsecond=0) - self.written_at
        self.env = {
            "PYRAMID_DATA_DIR": str(folder),
            "DJANGO_SETTINGS_MODULE": "tests.server_settings",
            "PYTHONPATH": str(ROOT),
            "DATABASE_URL": None,
            "REDIS_URL": None,
            "SECRET_KEY": None,
        }
        (folder / "secret-key").write_text(self.facts["secret_key"])
        with self.connect() as database:
            database.executescript(self._read("sqlite.sql"))
            tables = database.execute(
                "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'sqlite_sequence'"
            )
            self.columns = {
                table: [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
                for (table,) in tables.fetchall()
            }

    def move_to_postgresql(self, url):
        """Holds the same rows in the released PostgreSQL schema, with no help from today's code."""
        rows = self.rows()
        with self.connect() as source, psycopg.connect(url) as target:
            target.execute("SET timezone = 'UTC'")
            target.execute((self.release / "postgresql-schema.sql").read_text())
            for table, columns in self.columns.items():
                statement = f"COPY {table} ({_quoted(columns)}) FROM STDIN"
                with target.cursor().copy(statement) as copy:
                    for row in rows[table]:
                        copy.write_row(row)
            for table, last in source.execute("SELECT name, seq FROM sqlite_sequence"):
                target.execute(
                    "SELECT setval(pg_get_serial_sequence(%s, 'id'), %s, false)", [table, last + 1]
                )
        (self.folder / "pyramid.sqlite3").unlink()
        (self.folder / "secret-key").unlink()
        self.env |= {"DATABASE_URL": url, "SECRET_KEY": self.facts["secret_key"]}

    def connect(self):
        if url := self.env["DATABASE_URL"]:
            return psycopg.connect(url)
        return closing(sqlite3.connect(self.folder / "pyramid.sqlite3", timeout=TIMEOUT_SECONDS))

    def rows(self, without=()):
        """The released columns of each released table, but for a ``table`` or ``table.column``."""
        kept = {
            table: [column for column in columns if f"{table}.{column}" not in without]
            for table, columns in self.columns.items()
            if table not in without
        }
        with self.connect() as database:
            return {
                table: database.execute(f"SELECT {_quoted(columns)} FROM {table}").fetchall()
                for table, columns in kept.items()
            }

    def answers(self):
        def with_origin(line):
            is_download = '"path":"/accounts/' in line  # Its links never had one.
            return line if is_download else line.replace('"url":"/', f'"url":"{self.server.url}/')

        return [json.loads(with_origin(line)) for line in self._read("answers.jsonl").splitlines()]

    def pyramid(self, *arguments):
        return forks.run(
            [*PYRAMID, *arguments], self.folder, _environment(self.env), TIMEOUT_SECONDS
        )

    @contextmanager
    def serving(self, **env):
        self.server = Server(self.folder, self.env | env).start()
        try:
            yield self
        finally:
            self.server.kill()
            print(self.server.log)  # Shown only if a test fails.

    def player(self, name=None):
        """A browser with the cookie that the release gave it; with no name, a new visitor."""
        return Player(self.server.url, self.facts["sessions"][name] if name else None)

    def _read(self, name):
        return _DATE_OR_TIME.sub(self._shifted, (self.release / name).read_text(encoding="utf-8"))

    def _shifted(self, found):
        """The last day, and every deadline after it, move to the present. History stays put."""
        date, separator, time = found.groups()
        if date < str(self.written_at.date()):
            return found[0]
        moment = dt.datetime.fromisoformat(f"{date} {time or self.written_at.time()}") + self.shift
        return moment.isoformat(separator) if time else str(moment.date())


def _quoted(columns):
    return ", ".join(f'"{column}"' for column in columns)
