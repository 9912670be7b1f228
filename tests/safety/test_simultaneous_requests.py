"""Limits and caps hold when requests come at the same moment."""

import asyncio
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
import time_machine
from django.contrib.auth.hashers import MD5PasswordHasher
from django.db import connection
from django.test import Client

from accounts import backends
from core import limits, redis_status
from core.addresses import address_key
from core.refusals import Refusal
from games.deals import pool
from games.live import presence
from games.models import Deal, Presence, Race, Report
from games.puzzles.models import Attempt
from moderation import reports
from social import blocks
from social.clubs import memberships
from social.inbox import invitations
from social.models import Block, Club, Member
from tests.clients import Player
from tests.factories import PASSWORD, account, client_of, open_lobby, pool_deal
from tests.games.puzzles.made import stored
from tests.playing import log_in
from tests.services import Redis, running
from tests.social.company import club_of

pytestmark = pytest.mark.django_db(transaction=True)
HERE = address_key("127.0.0.1")


@pytest.fixture
def _one_window():
    with time_machine.travel(datetime(2026, 9, 17, 12, 0, 1, tzinfo=UTC), tick=False):
        yield


@pytest.fixture
def hashed(monkeypatch, _one_window):
    """The passwords that are checked. Each takes a moment, as it does outside the tests."""
    verify, passwords = MD5PasswordHasher.verify, []

    def slowly(self, password, encoded):
        passwords.append(password)
        time.sleep(0.01)
        return verify(self, password, encoded)

    monkeypatch.setattr(MD5PasswordHasher, "verify", slowly)
    return passwords


def at_once(ask, arguments):
    """Ask once for each argument, from as many threads. Counts the statuses."""
    arguments = list(arguments)
    start = threading.Barrier(len(arguments))

    def status(argument):
        start.wait()
        try:
            return getattr(ask(argument), "status_code", 200)
        except Refusal as refusal:
            return refusal.status
        finally:
            connection.close()

    with ThreadPoolExecutor(len(arguments)) as threads:
        return Counter(threads.map(status, arguments))


def tabs_of(player, count):
    return [client_of(player) for _ in range(count)]


def post(client, path, **body):
    return client.post(f"/api/v1/{path}", body, "application/json")


def test_only_ten_of_thirty_wrong_passwords_are_checked_or_counted(hashed, monkeypatch):
    monkeypatch.setitem(vars(backends.WRONG_PER_NAME), "count", 11)
    account("Ann")
    assert at_once(lambda n: log_in(Client(), "Ann", f"no {n}"), range(30)) == {200: 10, 429: 20}
    assert log_in(Client(), "Ann").status_code == 429
    assert len(hashed) == 10
    assert log_in(Client(REMOTE_ADDR="203.0.113.9"), "Ann").status_code == 302


def test_wrong_passwords_for_many_accounts_stop_at_the_address_limit(hashed, monkeypatch):
    monkeypatch.setitem(vars(backends.WRONG_PER_ADDRESS), "count", 3)
    names = [account(f"Pupil {n}").username for n in range(12)]
    assert at_once(lambda name: log_in(Client(), name, "no"), names) == {200: 3, 429: 9}
    assert len(hashed) == 3


def test_class_that_shares_an_account_logs_in_and_uses_up_no_tries(hashed):
    account("Class")
    assert at_once(lambda _: log_in(Client(), "Class", PASSWORD), range(30)) == {302: 30}
    assert at_once(lambda _: log_in(Client(), "Class", "no"), range(11)) == {200: 10, 429: 1}


@pytest.mark.usefixtures("_one_window")
@pytest.mark.parametrize("kind", ["races", "clubs"])
def test_right_codes_cost_nothing_and_wrong_ones_stop_at_the_limit(monkeypatch, kind):
    limit = limits.CODE_GUESSES if kind == "races" else memberships.GUESSES
    monkeypatch.setitem(vars(limit), "count", 3)
    ann = account("Ann")
    right = f"/{kind}/{(open_lobby(ann) if kind == 'races' else club_of(ann, 'Lunch')).code}"
    assert at_once(lambda _: Client().get(right), range(8)) == {200: 8}
    assert at_once(lambda _: Client().get(f"/{kind}/2222222222"), range(8)) == {404: 3, 429: 5}
    assert Client().get(right).status_code == 429


@pytest.mark.usefixtures("_one_window")
def test_club_link_is_refused_if_the_limit_ran_out_while_it_was_looked_up(monkeypatch):
    monkeypatch.setitem(vars(memberships.GUESSES), "count", 1)
    club = club_of(account("Ann"), "Lunch")

    def overtaken(execute, *query):
        memberships.GUESSES.spend(HERE)
        return execute(*query)

    with connection.execute_wrapper(overtaken), pytest.raises(Refusal, match="Too many"):
        memberships.by_link(club.code, None, HERE)


def test_open_lobbies(monkeypatch):
    monkeypatch.setattr(limits, "MAX_OPEN_LOBBIES", 2)
    deals, all_counted = [pool_deal() for _ in range(6)], threading.Barrier(6)
    Deal.objects.update(in_stock=False)
    monkeypatch.setattr(pool, "winnable_deal", lambda *_: deals[all_counted.wait(30)])
    assert at_once(lambda tab: post(tab, "races"), tabs_of(account("Ann"), 6)) == {201: 2, 429: 4}
    assert (Race.objects.count(), Deal.objects.filter(in_stock=True).count()) == (2, 4)


@pytest.mark.parametrize("whose", ["PLAYER", "ADDRESS"])
def test_sockets_that_arrive_at_different_processes(monkeypatch, whose):
    monkeypatch.setattr(limits, f"MAX_SOCKETS_PER_{whose}", 2)
    ann = account("Ann")
    sockets = [
        Presence(str(n), presence.PROCESS, str(n), user=ann)
        if whose == "PLAYER"
        else Presence(str(n), presence.PROCESS, HERE)
        for n in range(8)
    ]
    assert at_once(presence.arrive_within_limits, sockets) == {200: 2, 429: 6}
    assert Presence.objects.count() == 2


async def test_tabs_that_connect_together(server):
    player, most = Player(server.url), limits.MAX_SOCKETS_PER_PLAYER
    race = (await player.post("/api/v1/races")).json()
    tabs = await asyncio.gather(*(player.race_socket(race) for _ in range(2 * most)))
    assert Counter(tab.first.get("code") for tab in tabs) == {None: most, "rate_limited": most}
    assert Presence.objects.count() == most


def test_seats_of_a_room():
    room = post(client_of(account("Ann")), "races", seats=3).json()
    joiners = [client_of(account(f"Pupil {n}")) for n in range(6)]
    assert at_once(lambda each: post(each, f"races/{room['code']}/join"), joiners)[200] == 2
    assert Race.objects.get().seats.count() == 3


def test_clubs_of_a_player(monkeypatch):
    monkeypatch.setattr(memberships, "MAX_CLUBS_PER_PLAYER", 2)
    tabs = tabs_of(account("Ann"), 6)
    assert at_once(lambda tab: post(tab, "clubs", name="Lunch"), tabs) == {201: 2, 409: 4}
    assert Club.objects.count() == 2


def test_members_of_a_club(monkeypatch):
    monkeypatch.setattr(memberships, "MAX_MEMBERS", 3)
    club = club_of(account("Ann"), "Lunch")
    joiners = [client_of(account(f"Pupil {n}")) for n in range(6)]
    assert at_once(lambda each: post(each, f"clubs/{club.code}/join"), joiners) == {200: 2, 409: 4}
    assert Member.objects.count() == 3


def test_blocks(monkeypatch):
    monkeypatch.setattr(blocks, "MAX_BLOCKS", 2)
    ann, others = account("Ann"), [account(f"Pupil {n}") for n in range(6)]
    assert at_once(lambda other: blocks.block(ann, other), others) == {200: 2, 409: 4}
    assert Block.objects.count() == 2


@pytest.mark.usefixtures("_one_window")
def test_invitations(monkeypatch):
    monkeypatch.setitem(vars(invitations.INVITATIONS), "count", 2)
    ann, mates = account("Ann"), [account(f"Pupil {n}") for n in range(6)]
    club = club_of(ann, "Lunch")
    for mate in mates:
        memberships.join(club, mate, None)
    asked = zip(tabs_of(ann, 6), mates, strict=True)
    statuses = at_once(lambda each: post(each[0], "invitations", name=each[1].username), asked)
    assert (statuses[429], Race.objects.count()) == (4, 2)


@pytest.mark.usefixtures("_one_window")
@pytest.mark.parametrize("about", ["player", "club"])
def test_reports_stop_at_the_limit_and_make_one_that_loses_no_line(monkeypatch, about):
    monkeypatch.setitem(vars(reports.REPORTS), "count", 6)
    club = club_of(account("Bob"), "Lunch")
    path = "/report?player=Bob" if about == "player" else f"{club.path}/report"

    def report(tab):
        return tab.post(path, {"topic": "name", "details": f"Line {id(tab)}"})

    assert at_once(report, tabs_of(account("Ann"), 8)) == {302: 6, 429: 2}
    assert Report.objects.get().details.count("Line") == 6


def test_open_puzzles():
    for seed in (1, 2):
        stored(seed)
    assert at_once(lambda tab: post(tab, "puzzles"), tabs_of(account("Ann"), 4)) == {201: 1, 200: 3}
    assert Attempt.objects.count() == 1


def test_changes_of_name():
    ann = account("Ann")
    at_once(lambda tab: tab.post("/accounts/name/", {"name": f"Ann {id(tab)}"}), tabs_of(ann, 6))
    assert [each.name for each in ann.former_names.all()] == ["Ann"]


@pytest.mark.usefixtures("_one_window")
@pytest.mark.slow
def test_more_threads_than_redis_py_allows_by_default_are_no_outage(settings):
    limit, threads = limits.Limit("test", 50, 60, "Enough."), 120
    with running(Redis) as redis, redis.client() as client, ThreadPoolExecutor(1) as beside:
        settings.REDIS_URL, settings.REDIS_TIMEOUTS = redis.url, {"socket_timeout": 60}
        limit.spend("Ann")
        client.client_pause(60_000, all=False)
        burst = beside.submit(at_once, limit.spend, ["Ann"] * threads)
        while client.info()["blocked_clients"] < threads and redis.url not in redis_status._away:
            time.sleep(0.01)
        client.client_unpause()
        assert burst.result() == {200: 49, 429: threads - 49}
        assert redis.url not in redis_status._away
