import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone

from games.deals import daily
from games.models import Game
from games.play import turnstile
from games.play.turnstile import TURNSTILE
from tests.playing import make_daily

TIMEOUT_SECONDS = 60


@pytest.fixture
def threads(monkeypatch):
    """Nothing is let through merely because the machine is slow."""
    for name in ("GIVE_WAY_SECONDS", "LONGEST_TURN_SECONDS"):
        monkeypatch.setattr(turnstile, name, TIMEOUT_SECONDS)
    with ThreadPoolExecutor(3) as pool:
        yield pool


def wait_for_queue_of(length):
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while len(TURNSTILE) < length:
        assert time.monotonic() < deadline
        time.sleep(0.005)


def take_turn(log, name):
    with TURNSTILE.turn():
        log.append(name)


def test_a_dailys_clock_starts_only_once_those_ahead_have_their_tables(transactional_db, threads):
    make_daily(daily.today())

    def ask():
        try:
            return Client().post("/api/v1/games", {"daily": "today"}, "application/json")
        finally:
            connection.close()

    with ExitStack() as ahead:
        for _ in range(turnstile.MAX_TABLES_OPENING + 1):
            ahead.enter_context(TURNSTILE.opening_table())
        asked = threads.submit(ask)
        wait_for_queue_of(1)
        assert not Game.objects.exists()
        seated_at = timezone.now()
    assert asked.result().status_code == 201
    assert Game.objects.get().started_at >= seated_at


def test_turns_are_taken_in_order(threads):
    log = []
    with TURNSTILE.turn():
        for place in range(3):
            threads.submit(take_turn, log, place)
            wait_for_queue_of(place + 2)
        assert log == []
    threads.shutdown()
    assert log == [0, 1, 2]


def test_a_turn_that_is_stuck_holds_nobody_up(threads, monkeypatch):
    monkeypatch.setattr(turnstile, "LONGEST_TURN_SECONDS", 0.01)
    log = []
    with TURNSTILE.turn():
        threads.submit(take_turn, log, "next").result(TIMEOUT_SECONDS)
    assert (log, len(TURNSTILE)) == (["next"], 0)
