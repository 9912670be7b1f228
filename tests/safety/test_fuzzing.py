"""Whatever is sent, the answer is the thing asked for or a clear refusal, and never a fault."""

import json
from copy import deepcopy
from io import BufferedReader, BytesIO
from random import Random
from urllib.parse import parse_qsl, quote, urlencode

import pytest
from django.db import transaction
from django.urls import resolve

from core.refusals import Refusal
from games.decks import DeckFileError, as_text, read_decks
from games.engine import RULE_SETS, Move, Rules
from games.engine.cards import PACK
from games.live import messages
from tests.clients import Player
from tests.safety import routes
from tests.safety.noise import AWKWARD, damaged, with_odd_value
from tests.safety.routes import Site, ask

ROUNDS = 5000
MESSAGES = [
    {"type": "move", "seq": 1, "move": "21+28"},
    {"type": "move", "seq": 7, "move": "recycle"},
    {"type": "ready", "ready": False},
    {"type": "ping"},
]
BODIES = {
    "games": [{"rules": "classic", "winnable": False}, {"daily": "2026-01-05"}, {"challenge": "x"}],
    "races": [{"rules": "classic"}],
    "practice/hint": [{"seed": "0" * 64, "rules": "classic", "moves": ["draw"]}, {"game": "x"}],
}


def assert_clear(message):
    assert 10 < len(message) < 300
    assert message.encode()


def nonsense(random, examples):
    fields = random.choice(examples)
    if random.random() < 0.5:
        return json.dumps(with_odd_value(random, fields))
    return damaged(random, json.dumps(fields))


@pytest.mark.parametrize(
    ("parse", "examples"),
    [
        (Rules.parse, [*RULE_SETS, "one-pass,overlap", "classic,passes=4,open-stock,clear-all"]),
        (Move.parse, ["draw", "recycle", "23", "21+28", "103+0"]),
    ],
    ids=["rules", "moves"],
)
def test_text_is_read_to_something_that_can_be_written_back_or_is_refused(parse, examples):
    random, refusals = Random(1), []
    for _ in range(ROUNDS):
        try:
            read = parse(damaged(random, random.choice(examples)))
        except ValueError as fault:
            refusals.append(str(fault))
        else:
            assert parse(str(read)) == read
    assert ROUNDS / 2 < len(refusals) < ROUNDS
    for message in refusals:
        assert_clear(message)
        assert message.endswith(".")


def test_deck_file_is_read_to_whole_packs_or_refused_in_one_line():
    random, refusals = Random(5), []
    for _ in range(ROUNDS // 5):
        cards = [str(card) for card in random.sample(PACK, len(PACK))]
        text = damaged(random, random.choice([" ", ",", "\t", "\r\n"]).join(cards))
        data = text.encode(random.choice(["utf-8", "utf-8", "utf-16", "cp1252"]), "replace")
        if random.random() < 0.1:
            data = data[: random.randrange(len(data))] + random.randbytes(5)
        try:
            decks = list(read_decks(as_text(BufferedReader(BytesIO(data)))))
        except DeckFileError as fault:
            refusals.append(str(fault))
        else:
            assert [sorted(deck.cards) for deck in decks] == [sorted(PACK)]
    assert 0 < len(refusals) < ROUNDS // 5
    for message in refusals:
        assert_clear(message)
        assert message.isprintable()


def test_message_is_read_or_refused():
    random, refusals = Random(2), []
    for text in [None, "[" * 1000, *(nonsense(random, MESSAGES) for _ in range(ROUNDS))]:
        try:
            messages.parse(text)
        except Refusal as refusal:
            refusals.append(messages.rejection(refusal, text))
    assert {each["code"] for each in refusals} == {"malformed", "too_large"}
    for each in refusals:
        assert_clear(each["message"])


async def test_socket_answers_all_nonsense_and_plays_on(start_server):
    server = start_server(PYRAMID_RATE_LIMITS="off")
    random, player = Random(3), Player(server.url)
    socket = await player.game_socket(await player.new_game())
    for frame in [b"\xff\0", *(nonsense(random, MESSAGES[1:]) for _ in range(500))]:
        await socket.connection.send(frame)
        assert (await socket.next("rejected", "pong")).get("code") != "unavailable", frame
    assert (await socket.move(1, "draw"))["type"] == "ack"
    assert "Traceback" not in server.log


def test_api_body_is_taken_or_refused(client, db, settings):
    settings.RATE_LIMITS = False
    random = Random(4)
    for path, examples in BODIES.items():
        bodies = [b"\xff", b"[" * 50_000, *(nonsense(random, examples) for _ in range(200))]
        for body in bodies:
            response = client.post(f"/api/v1/{path}", body, content_type="application/json")
            assert response.status_code < 500, body
            if response.status_code >= 400:
                assert response.json().keys() == {"code", "message"}
                assert_clear(response.json()["message"])


def with_awkward_values(site, template, tried):
    """The request, with each value of its path, query and body replaced in turn."""
    row = site.filled_in(template)
    path, _, query = row.url.partition("?")
    pattern, query = template.url.partition("?")[0], dict(parse_qsl(query))
    for name in [*query, *row.body, *(["path"] if "{" in pattern else [])]:
        # One piece of code reads all of the admin's paths, and one its lists' pages and orders.
        is_shared = name in ("path", "p", "o") and "/admin/" in path
        route = "admin" if is_shared else resolve(path).route
        if (route, name) in tried:
            continue
        tried.add((route, name))
        for value in AWKWARD:
            if name in query:
                yield row._replace(url=f"{path}?{urlencode(query | {name: value})}")
            elif name in row.body:
                yield row._replace(body=row.body | {name: value})
            else:
                names = dict.fromkeys(site.names, quote(value, safe=""))
                yield row._replace(url=pattern.format(**names))


@pytest.mark.parametrize(
    "part", ["PLAY", "REVIEWS", "BOARDS", "ACCOUNTS", "REPORTS", "ADMIN", "OTHERS"]
)
@pytest.mark.slow
def test_no_path_query_or_form_value_breaks_a_route(db, settings, part):
    settings.RATE_LIMITS = False
    site, tried, broken = Site(), set(), {}
    clients = {role: site.client(role) for role in ("guest", "moderator")}
    for template in getattr(routes, part):
        client = clients["moderator" if template.statuses[1] == 302 else "guest"]
        client.raise_request_exception = False
        for row in with_awkward_values(site, template, tried):
            with transaction.atomic():
                cookies = deepcopy(client.cookies)
                if ask(client, row).status_code >= 500:
                    broken[template.url] = repr(row)[:200]
                client.cookies = cookies
                transaction.set_rollback(True)
    assert broken == {}
