"""Each workflow takes its locks in the order of ``workflows/locks.py``.

After every statement, a second connection sees which rows are locked, so a lock that a plain
``UPDATE`` takes counts too.
"""

from contextlib import contextmanager

import psycopg
import pytest
from django.conf import settings
from django.db import connection
from django.utils import timezone

from accounts.players import create_guest
from games import stopping
from games.engine import Rules
from games.models import Race, Report
from games.play import start
from games.races import commands
from moderation import acts, history, names
from moderation.cases import deciding, matters, undoing
from pyramid_site.workflows import players
from social.clubs import memberships, owners, rooms
from social.events import running, scheduling
from social.matching import matchmaker, seeking
from tests.factories import open_lobby, pool_deal, win
from tests.pyramid_site.workflows.company import (
    finish,
    matched_lobby,
    plain_account,
    rated_race,
    referee,
)
from tests.servers import database_url
from tests.social.events.holding import LONG_AGO, arrive, schedule

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not settings.SERVICE_PORTS, reason="SQLite has one lock."),
]

ORDER = [
    ("accounts_user", "id"),
    ("social_club", "id"),
    ("events_event", "id"),
    ("games_race", "id"),
    ("games_game", "id"),
    ("leaderboard_summarylock", "user_id"),
    ("matching_seek", "user_id"),
]
LOCKED = " UNION ALL ".join(
    [
        "SELECT -1, 0 FROM pg_locks WHERE locktype = 'advisory'",
        *(
            f"""SELECT {kind}, {key} FROM {table} WHERE {key} NOT IN (
                SELECT {key} FROM {table} FOR NO KEY UPDATE SKIP LOCKED)"""
            for kind, (table, key) in enumerate(ORDER)
        ),
    ]
)


@contextmanager
def recording_locks():
    """Gives a list for each transaction, of the locks that it took: a kind's place, and an id."""
    transactions, held = [[]], set()

    def record(execute, *statement):
        if not (before := set(watcher.execute(LOCKED))):
            transactions.append([])
            held.clear()
        result = execute(*statement)
        # A savepoint that is rolled back gives up its locks, so each counts when first taken.
        new = set(watcher.execute(LOCKED)) - before - held
        transactions[-1] += sorted(new)
        held.update(new)
        return result

    with (
        psycopg.connect(database_url(), autocommit=True) as watcher,
        connection.execute_wrapper(record),
    ):
        yield transactions


class Cast:
    """Ann and a guest each have a history, a club, an event, a game and two races under way."""

    def __init__(self):
        # Opponents on both sides of them in the order of ids, and met in the other order.
        self.early, self.guest = plain_account("Early"), create_guest()
        self.ann, self.late = plain_account("Ann"), plain_account("Late")
        for player in (self.guest, self.ann):
            self.ended, won, self.lost = rated_race(player, self.early)
            self.won = finish(won)
            stopping.stop(self.lost, "resigned")
            self.club = memberships.create(player, "A club", "", "test")
            memberships.join(self.club, self.late, None)
            self.event = schedule(player, self.club, player, self.late, minutes=5)
            pool_deal()
            self.alone = start.start_solo(player, Rules(), "test")
            rated_race(self.late, player)
            self.race, self.game, _ = rated_race(player, self.early)
        self.lobby = matched_lobby(self.early, self.late)


def no_show(cast):
    Race.objects.filter(pk=cast.lobby.pk).update(lobby_until=timezone.now())
    stopping.sweep()


def rematch(cast):
    finish(cast.game)
    for player in (cast.ann, cast.early):
        commands.ask_rematch(cast.race.pk, player.pk, "test")


def match(cast):
    for name in ("One", "Other"):
        seeking.begin(plain_account(name), "test")
    seeking.alive().update(since=timezone.now() - matchmaker.ALONE_AFTER)
    matchmaker.serve_queue()


def remove_and_undo(cast):
    owner, member = cast.club.members.order_by("pk")
    rooms.open_room(member, Rules(), "test")
    owners.remove(memberships.of(cast.ann)[0], member)
    owners.undo_removal(owner, cast.club.removals.get().pk)


def run_event(cast):
    arrive(cast.event, cast.ann, cast.late)
    Race.objects.filter(pk=cast.event.race_id).update(next_at=timezone.now())
    running.sweep(LONG_AGO)
    scheduling.cancel(cast.ann, cast.event, True)


def decide_and_undo(cast):
    results = list(cast.ann.results.values_list("pk", flat=True))
    about = [{"topic": "name"}, *({"topic": "cheating", "game_id": pk} for pk in results)]
    Report.objects.bulk_create(Report(player=cast.ann, **each) for each in about)
    verdicts = dict.fromkeys(["play", "name"], "wrong")
    shown = deciding.Shown.of(cast.ann, by := referee(), matters.of(cast.ann), history.latest())
    ruling = deciding.Ruling(verdicts, "A test", shown, results, True)
    undoing.undo(deciding.decide(cast.ann, by, ruling), by, "A test")


WORKFLOWS = {
    "decide a case, and undo that": decide_and_undo,
    "schedule and enter": lambda cast: schedule(cast.ann, cast.club, cast.late, minutes=4),
    "run an event": run_event,
    "delete a club": lambda cast: owners.close(memberships.of(cast.ann)[0]),
    "win alone": lambda cast: win(cast.alone),
    "new game": lambda cast: start.start_solo(cast.ann, Rules(), "test"),
    "win and rematch": rematch,
    "match": match,
    "no-show": no_show,
    "join": lambda cast: commands.join(open_lobby(cast.late).pk, cast.ann),
    "club's room": lambda cast: rooms.open_room(memberships.of(cast.ann)[0], Rules(), "test"),
    "leave a club": lambda cast: memberships.leave(memberships.of(cast.ann)[0]),
    "void": lambda cast: acts.void(cast.won.result, referee(), "A test"),
    "cancel": lambda cast: acts.cancel_race(cast.ended, referee(), "A test"),
    "ban": lambda cast: acts.ban(cast.ann, referee(), "A test", None),
    "clear a nickname": lambda cast: names.clear_nickname(
        cast.ann, referee(), "A test", "Nan", None
    ),
    "force a rename": lambda cast: names.rename(cast.ann, referee(), "A test"),
    "remove a member and undo it": remove_and_undo,
    "merge": lambda cast: players.merge(cast.guest.pk, cast.ann),
    "close": lambda cast: players.close_account(cast.ann),
}


@pytest.mark.parametrize("name", WORKFLOWS)
def test_locks_are_taken_in_order(transactional_db, name):
    cast = Cast()
    with recording_locks() as transactions:
        WORKFLOWS[name](cast)
    assert any(transactions)
    for locks in transactions:
        assert locks == sorted(locks)
