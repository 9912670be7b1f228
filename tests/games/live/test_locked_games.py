"""On PostgreSQL, a process that freezes with a game locked delays that game alone, and briefly."""

import asyncio
import threading

import psycopg
import pytest
from django.conf import settings
from django.db import InterfaceError, InternalError, OperationalError, connection, transaction

from games.models import Game
from pyramid_site.database import timeouts
from tests.clients import Player
from tests.factories import account
from tests.servers import database_url

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not settings.SERVICE_PORTS, reason="SQLite has one lock and one process."),
]


async def test_locked_game_delays_only_itself(server):
    players = [Player(server.url) for _ in range(2)]
    games = [await player.new_game() for player in players]
    held, free = [
        await player.game_socket(game) for player, game in zip(players, games, strict=True)
    ]
    with psycopg.connect(database_url()) as frozen:
        frozen.execute("SELECT FROM games_game WHERE public_id = %s FOR UPDATE", [games[0]["id"]])
        waiting = asyncio.create_task(held.move(1, "draw"))
        assert (await free.play(["draw"] * 10))["seq"] == 10
        assert not waiting.done()
    assert (await waiting)["type"] == "ack"
    assert sorted(Game.objects.values_list("last_seq", flat=True)) == [1, 10]


def test_transaction_that_stands_idle_loses_its_locks(transactional_db, monkeypatch):
    monkeypatch.setattr(timeouts, "idle_transaction_ms", 100)
    ann, has_locked, thawed, faults = account("Ann"), threading.Event(), threading.Event(), []

    def freeze():
        try:
            with transaction.atomic():
                type(ann).objects.update(is_private=True)
                has_locked.set()
                thawed.wait()
        except (InterfaceError, InternalError, OperationalError) as fault:
            faults.append(fault)
        finally:
            connection.close()

    (thread := threading.Thread(target=freeze)).start()
    has_locked.wait()
    with psycopg.connect(database_url()) as other:
        assert other.execute("SELECT is_private FROM accounts_user FOR UPDATE").fetchone() == (
            False,
        )
    thawed.set()
    thread.join()
    assert faults
