"""Each limit lets the last allowed request through, refuses the next, and passes with time."""

import re
import socket
import sys
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.test import Client

from accounts import adapter, backends
from accounts.models import User
from accounts.views import account as account_views
from accounts.views.data import DOWNLOADS
from core import limits, redis_status
from core.addresses import address_key
from core.refusals import Refusal
from games.deals import solver_pool
from games.live.admission import admit
from games.models import Game, Race
from games.play import moves
from moderation import reports
from tests.factories import PASSWORD, account, client_of, play_moves, pool_deal
from tests.moderation.staff import moderator
from tests.servers import ROOT

HERE, ELSEWHERE = "127.0.0.1", "203.0.113.9"
APPS = tuple(f"{each.parent.name}." for each in ROOT.glob("*/__init__.py"))
SEED = "0" * 63 + "1"


@pytest.fixture(autouse=True)
def clock(db):
    with time_machine.travel(datetime(2026, 9, 17, 12, 0, 1, tzinfo=UTC), tick=False) as clock:
        yield clock


def api(client, path, body=None, **options):
    return client.post(f"/api/v1/{path}", body or {}, content_type="application/json", **options)


def new_game(client, **options):
    return api(client, "games", **options)


def new_guest(_, **options):
    return new_game(Client(), **options)


def guess(client, **options):
    return client.get("/api/v1/races/22222222", **options)


def hint(client, **options):
    return api(client, "practice/hint", {"seed": SEED, "rules": "one-pass"}, **options)


def practise(client, **options):
    return client.get("/practice?rules=microsoft", **options)


def report(client, **options):
    return client.post("/report?player=Target", {"topic": "name"}, **options)


def sign_up(_, **options):
    form = {"username": f"New{User.objects.count()}", "password1": PASSWORD, "password2": PASSWORD}
    return Client().post("/accounts/signup/", form, **options)


def wrong_password(_, **options):
    return Client().post("/accounts/login/", {"login": "Target", "password": "no"}, **options)


def reset_password(_, **options):
    return Client().post("/accounts/password/reset/", {"email": "ann@example.com"}, **options)


def download(client, **options):
    return client.get("/accounts/games.csv", **options)


@pytest.mark.parametrize(
    ("limit", "whose", "ask"),
    [
        (limits.NEW_GAMES, "player", new_game),
        (limits.NEW_GAMES_PER_ADDRESS, "address", new_game),
        (limits.NEW_GUESTS, "address", new_guest),
        (limits.CODE_GUESSES, "address", guess),
        (limits.HINTS, "address", hint),
        (limits.SOLVER_WORK, "address", practise),
        (reports.REPORTS, "player", report),
        (reports.REPORTS_PER_ADDRESS, "address", report),
        (adapter.SIGN_UPS, "address", sign_up),
        (backends.WRONG_PER_ADDRESS, "address", wrong_password),
        (backends.LOG_INS, "address", wrong_password),
        (account_views.RESETS, "address", reset_password),
        (DOWNLOADS, "player", download),
    ],
    ids=lambda each: getattr(each, "name", ""),
)
def test_limit_refuses_only_whoever_passed_it_and_only_for_a_time(
    clock, monkeypatch, limit, whose, ask
):
    monkeypatch.setitem(vars(limit), "count", min(limit.count, 1000))
    ann, _ = account("Ann"), account("Target")
    client, neighbour = client_of(ann), client_of(account("Bob"))
    for _ in range(limit.count - 1):
        limit.spend(ann.pk if whose == "player" else address_key(HERE))

    allowed = ask(client).status_code
    refused = ask(client)
    assert (allowed != 429, refused.status_code) == (True, 429)
    assert str(limit.message) in refused.text
    assert (
        ask(neighbour, REMOTE_ADDR=HERE if whose == "player" else ELSEWHERE).status_code == allowed
    )

    clock.shift(timedelta(seconds=int(refused["Retry-After"]) - 1))
    assert ask(client).status_code == 429
    clock.shift(timedelta(seconds=1))
    assert ask(client).status_code == allowed


def test_refused_new_game_leaves_the_open_one_alone():
    ann = account("Ann")
    client = client_of(ann)
    game = new_game(client).json()
    for _ in range(limits.NEW_GAMES.count - 1):
        limits.NEW_GAMES.spend(ann.pk)
    assert new_game(client).json()["code"] == "rate_limited"
    assert Game.objects.get(status="playing").public_id == game["id"]


def test_open_lobbies_are_limited_until_one_closes():
    client = client_of(account("Ann"))
    assert {api(client, "races").status_code for _ in range(limits.MAX_OPEN_LOBBIES)} == {201}
    refused = api(client, "races")
    assert (refused.status_code, "Retry-After" in refused) == (429, True)
    Race.objects.filter(pk=Race.objects.first().pk).update(closed="cancelled")
    assert api(client, "races").status_code == 201


def test_guesser_learns_nothing_from_a_right_code_once_past_the_limit(client):
    code = api(client_of(account("Ann")), "races").json()["code"]
    for _ in range(limits.CODE_GUESSES.count):
        guess(client)
    for url in (f"/api/v1/races/{code}", f"/races/{code}", f"/report?race={code}"):
        assert client.get(url).status_code == 429
    assert api(client, f"races/{code}/join").status_code == 429


def test_classroom_behind_one_address_meets_no_limit():
    pupils = [Client() for _ in range(36)]
    answers = [new_game(pupil) for pupil in pupils for _ in range(3)]
    for host, friend in zip(pupils[::2], pupils[1::2], strict=True):
        assert guess(friend).status_code == 404
        answers.append(api(friend, f"races/{api(host, 'races').json()['code']}/join"))
    answers += [sign_up(pupil) for pupil in pupils]
    assert {answer.status_code for answer in answers} == {200, 201, 302}
    assert User.objects.filter(is_guest=False).count() == len(pupils)


def test_practice_spends_none_of_the_allowance_for_deals_and_reviews(client, monkeypatch):
    monkeypatch.setitem(vars(limits.SOLVER_WORK), "count", 1)
    assert [hint(client).status_code for _ in range(3)] == [200] * 3
    assert practise(client).status_code == 302
    assert limits.HINTS.count >= 30 * limits.HINTS.seconds  # A move a second from each pupil.


def test_a_moderators_log_in_is_throttled_even_for_the_right_password(clock):
    moderator()

    def log_in(password):
        return Client().post("/accounts/login/", {"login": "Mod", "password": password})

    for _ in range(backends.WRONG_PER_NAME_AND_ADDRESS.count):
        assert log_in("wrong").status_code == 200
    refused = log_in(PASSWORD)
    assert refused.status_code == 429
    clock.shift(timedelta(seconds=int(refused["Retry-After"])))
    assert log_in(PASSWORD).status_code == 302


def test_guesses_at_one_password_are_limited_across_addresses():
    target = account("Target")
    for _ in range(backends.WRONG_PER_NAME.count - 1):
        backends.WRONG_PER_NAME.spend(target.pk)
    assert wrong_password(None).status_code == 200
    assert wrong_password(None, REMOTE_ADDR=ELSEWHERE).status_code == 429


def test_new_sockets_are_limited_by_address():
    code = api(client_of(account("Ann")), "races").json()["code"]

    def connect(address):
        scope = {"client": (address, 1), "headers": [], "url_route": {"kwargs": {"code": code}}}
        return admit(scope, "http://testserver")

    for _ in range(limits.NEW_SOCKETS.count - 1):
        limits.NEW_SOCKETS.spend(address_key(HERE))
    assert connect(HERE).race_id
    with pytest.raises(Refusal, match="Too many connections"):
        connect(HERE)
    assert connect(ELSEWHERE).race_id


def test_game_takes_no_move_past_the_cap_and_keeps_those_before(monkeypatch):
    monkeypatch.setattr(moves, "MAX_MOVES", 3)
    pool_deal()
    new_game(Client())
    game = play_moves(Game.objects.get(), ["draw"] * 3)
    with pytest.raises(Refusal, match="at most 3 moves"):
        play_moves(game, ["draw"])
    assert Game.objects.get().last_seq == 3


def test_search_that_finds_no_place_in_time_is_refused(monkeypatch):
    monkeypatch.setattr(
        solver_pool, "AWAITED", solver_pool.SolverPool(processes=0, niceness=0, timeout=0)
    )
    refused = api(Client(), "games", {"rules": "one-pass,overlap"})
    assert (refused.status_code, refused["Retry-After"]) == (429, "5")
    assert not Game.objects.exists()


def test_frozen_redis_is_waited_for_once_and_the_limit_still_holds(settings, monkeypatch):
    monkeypatch.setattr(redis_status, "PROBE_SECONDS", 3600)
    limit = limits.Limit("test", 3, 60, "Enough.")
    with socket.create_server(("127.0.0.1", 0)) as frozen:
        settings.REDIS_URL = f"redis://127.0.0.1:{frozen.getsockname()[1]}"
        for _ in range(limit.count):
            limit.spend("Ann")
        with pytest.raises(Refusal, match="Enough"):
            limit.check("Ann")
        frozen.setblocking(False)
        frozen.accept()[0].close()
        with pytest.raises(BlockingIOError):
            frozen.accept()


def test_one_ipv6_subscriber_is_one_address():
    assert address_key("2001:db8::1") == address_key("2001:db8::ffff:2")
    assert address_key("2001:db8::1") != address_key("2001:db8:0:1::1")
    assert address_key("::ffff:203.0.113.9") == address_key(ELSEWHERE)


def test_docs_state_every_counted_limit_as_it_is(client):
    client.get("/api/v1/me")  # Loads every module that has a route.
    rows = re.findall(
        r"`([a-z-]+)` \| ([\d,]+) in (\d+) min", (ROOT / "docs/hosts/limits.md").read_text()
    )
    stated = {name: (int(count.replace(",", "")), 60 * int(span)) for name, count, span in rows}
    ours = [each for name, each in sys.modules.copy().items() if name.startswith(APPS)]
    defined = [each for m in ours for each in vars(m).values() if type(each) is limits.Limit]
    assert stated == {limit.name: (limit.count, limit.seconds) for limit in defined}
