"""The HTTP routes and error codes of a58d94a.

The answers to GETs, exports included, are held field by field in ``test_stored_data_*.py``.
"""

import asyncio
import datetime as dt

import pytest

from tests.processes import TIMEOUT_SECONDS
from tests.promises.matching import ListOf, assert_matches
from tests.promises.released_site import FACTS
from tests.promises.shapes import GAME, RACE

WON, SEED = FACTS["won_game"], "0" * 63 + "1"
OPEN, FULL = FACTS["open_games"][1]["id"], FACTS["race"]["code"]
HINT = "/api/v1/practice/hint"


def assert_answer(response, status, released):
    assert response.status_code == status, response.text
    assert_matches(response.json(), released)


def assert_refusal(response, status, code):
    assert_answer(response, status, {"code": code, "message": str})


async def test_a_visitor_becomes_a_guest_at_the_first_post(player):
    visitor = player()
    assert_answer(await visitor.get("/api/v1/me"), 200, {"name": None, "guest": True})
    assert_answer(await visitor.post("/api/v1/games"), 201, GAME | {"rules": "classic"})
    assert_answer(await visitor.get("/api/v1/me"), 200, {"name": str, "guest": True})
    assert {"sessionid", "csrftoken"} <= visitor.cookies.keys()


@pytest.mark.parametrize(
    ("body", "fields"),
    [
        ({"rules": "classic", "winnable": True}, {"kind": "solo", "winnable": True}),
        ({"rules": "double", "winnable": False}, {"winnable": False, "cards": [str | None] * 104}),
        ({"daily": "2026-01-13"}, {"kind": "archive", "daily": "2026-01-13", "attempt": 1}),
        ({"challenge": WON}, {"kind": "challenge", "challenge": WON}),
        *(({"pace": pace}, {"pace": pace}) for pace in ("gentle", "steady", "swift")),
    ],
)
async def test_each_way_to_start_a_game(player, body, fields):
    response = await player().post("/api/v1/games", body)
    assert_answer(response, 201, GAME | {"moves": []} | fields)
    for field in ("started_at", "ends_at"):
        assert dt.datetime.fromisoformat(response.json()[field]).utcoffset() == dt.timedelta(0)


async def test_an_open_attempt_is_given_again(player):
    guest, body = player(), {"daily": "2026-01-13"}
    game = await guest.new_game(**body)
    assert_answer(await guest.post("/api/v1/games", body), 200, GAME | {"id": game["id"]})


async def test_making_finding_and_joining_a_race(player):
    host, friend = player(), player()
    response = await host.post("/api/v1/races")
    assert_answer(response, 201, RACE | {"phase": "lobby", "rules": "classic", "starts_at": None})
    code = response.json()["code"]
    typed = f"{code[:2]} {code[2:4]}-{code[4:]}".lower()
    assert_answer(await friend.get(f"/api/v1/races/{typed}"), 200, RACE | {"code": code})
    seats = [{"seat": 0, "you": False}, {"seat": 1, "you": True}]
    for _ in range(2):
        assert_answer(await friend.post(f"/api/v1/races/{code}/join"), 200, {"players": seats})
    assert_refusal(await host.post(f"/api/v1/races/{code}/play"), 409, "not_alone")


async def test_a_host_plays_instead_of_waiting(player):
    host, late = player(), player()
    path = "/api/v1/races/" + (await host.post("/api/v1/races")).json()["code"]
    assert_refusal(await late.post(f"{path}/play"), 403, "not_seated")
    game = await host.post(f"{path}/play")
    assert_answer(game, 201, GAME | {"kind": "solo"})
    closed = {"phase": "cancelled", "reason": "challenge", "challenge": game.json()["id"]}
    assert_answer(await host.get(path), 200, RACE | closed)
    assert_refusal(await host.post(f"{path}/play"), 409, "wrong_phase")
    assert_refusal(await late.post(f"{path}/join"), 409, "closed")


@pytest.mark.parametrize("deal", [{"game": WON}, {"seed": SEED, "rules": "classic"}])
async def test_a_hint(player, deal):
    response = await player().post(HINT, deal | {"moves": ["draw"]})
    assert_answer(response, 200, {"verdict": "winnable", "line": ListOf(str)})


@pytest.mark.parametrize(
    ("path", "body", "status", "code"),
    [
        ("/api/v1/games", {"rules": 1}, 400, "malformed"),
        ("/api/v1/games", {"no_such_field": 1}, 400, "malformed"),
        ("/api/v1/games", {"rules": "no-such-rules"}, 400, "bad_rules"),
        ("/api/v1/games", {"daily": "someday"}, 400, "bad_date"),
        ("/api/v1/games", {"pace": "no-such-pace"}, 400, "bad_pace"),
        ("/api/v1/games", {"challenge": OPEN}, 403, "live"),
        ("/api/v1/games", {"rules": "x" * 70_000}, 413, "too_large"),
        ("/api/v1/races", {"rules": "no-such-rules"}, 400, "bad_rules"),
        (f"/api/v1/races/{FULL}/join", None, 409, "full"),
        ("/api/v1/me", None, 405, "bad_method"),
        (HINT, {"seed": "1"}, 400, "bad_seed"),
        (HINT, {"seed": SEED, "moves": ["0"]}, 400, "illegal_move"),
        (HINT, {"seed": SEED, "moves": ["draw"] * 5001}, 400, "too_long"),
    ],
    ids=lambda value: value if isinstance(value, str) and "/" not in value else "",
)
async def test_a_refused_post(player, path, body, status, code):
    assert_refusal(await player().post(path, body), status, code)


@pytest.mark.parametrize(
    ("path", "status", "code"),
    [
        ("daily/someday", 400, "bad_date"),
        ("daily/2026-01-13?page=!", 400, "bad_page"),
        (f"games/{OPEN}", 403, "live"),
        (f"games/{OPEN}/review", 403, "live"),
        ("daily/9999-01-01", 404, "not_found"),
        ("games/nosuchgame", 404, "not_found"),
        (f"games/{WON}/ghost", 404, "not_found"),
        ("races/22222222", 404, "not_found"),
        ("no-such-route", 404, "not_found"),
        (f"races/{FULL}/join", 405, "bad_method"),
    ],
)
async def test_a_refused_get(player, path, status, code):
    assert_refusal(await player().get(f"/api/v1/{path}"), status, code)


async def test_a_post_needs_the_token(player):
    assert_refusal(await player().request("POST", "/api/v1/games"), 403, "csrf")


async def test_a_limit_says_how_long_to_wait(player):
    host = player()
    for _ in range(10):
        assert (await host.post("/api/v1/races")).status_code == 201
    response = await host.post("/api/v1/races")
    assert_refusal(response, 429, "rate_limited")
    assert int(response.headers["Retry-After"]) > 0


async def test_health(player):
    up = {"status": "ok", "database": "up", "redis": "unused"}
    assert_answer(await player().get("/healthz"), 200, up)
    assert (await player().request("HEAD", "/api/v1/me")).status_code == 200


async def test_the_documented_pages_open(player):
    boards = ["day", "week?date=2026-01-13", "month", "streaks", "fastest?rules=giza", "races"]
    forms = ["", "logout/", "password/change/", "email/", "delete/"]
    pages = {
        None: [
            *("/", "/daily", "/fairness", "/how-to-play", "/privacy", "/leaderboard"),
            *("/practice?rules=classic", f"/practice?seed={SEED}&rules=giza"),
            f"/practice?game={WON}&move=3",
            *(f"/leaderboard/{board}" for board in boards),
            *(f"/accounts/{form}" for form in ("signup/", "login/", "password/reset/")),
        ],
        "regular": [f"/accounts/{form}" for form in forms],
    }
    for name, paths in pages.items():
        for path in paths:
            assert (await player(name).get(path, follow_redirects=True)).status_code == 200, path


async def test_the_account_forms_take_the_released_fields(site, player):
    member = player()

    async def name():
        return (await member.get("/api/v1/me")).json()["name"]

    passwords = dict.fromkeys(["password1", "password2"], FACTS["password"])
    form = {"username": "Newcomer", "email": "newcomer@example.org"} | passwords
    await member.post("/accounts/signup/", data=form)
    assert_answer(await member.get("/api/v1/me"), 200, {"name": "Newcomer", "guest": False})
    await member.post("/accounts/logout/")
    assert await name() is None
    await member.post("/accounts/login/", data={"login": "Newcomer", "password": FACTS["password"]})
    assert await name() == "Newcomer"
    await member.post("/accounts/delete/", data={"password": FACTS["password"]})
    assert (await member.get("/players/Newcomer")).status_code == 404

    async with asyncio.timeout(TIMEOUT_SECONDS):
        while not any("newcomer@" in mail.read_text() for mail in site.folder.glob("mail/*")):
            await member.get("/healthz")
