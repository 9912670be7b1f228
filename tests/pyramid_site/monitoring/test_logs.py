import json
import logging

import pytest
from django.db import IntegrityError, transaction

from games import lookup
from games.models import Deal, Race
from pyramid_site.monitoring.logs import JsonFormatter, TextFormatter
from tests.factories import pool_deal


def lines(caplog, formatter):
    return [formatter().format(record) for record in caplog.records]


def test_crash_is_one_line_that_names_the_route_and_not_the_invite(db, client, caplog, monkeypatch):
    monkeypatch.setattr(lookup, "race_by_code", lambda *_, **__: 1 / 0)
    client.raise_request_exception = False
    code = Race().code
    assert client.get(f"/api/v1/races/{code}").status_code == 500

    (line,) = lines(caplog, JsonFormatter)
    entry = json.loads(line)
    assert "\n" not in line
    assert code not in line
    assert (entry["level"], entry["method"], entry["status"]) == ("error", "GET", 500)
    assert entry["route"].startswith("/api/v1/races/<")
    assert "games/api.py" in entry["exception"]
    assert entry["exception"].endswith("ZeroDivisionError: division by zero")
    (text,) = lines(caplog, TextFormatter)
    assert f"ERROR django.request Internal Server Error: {entry['route']}\nTraceback" in text


def test_wrong_host_is_logged_without_a_traceback(client, caplog):
    assert client.get("/", headers={"Host": "elsewhere.example"}).status_code == 400
    (line,) = lines(caplog, TextFormatter)
    assert "elsewhere.example" in line
    assert "\n" not in line


def test_database_error_does_not_quote_a_seed(db, caplog):
    deal = pool_deal()
    try:
        with transaction.atomic():
            Deal.objects.create(seed=deal.seed)
    except IntegrityError:
        logging.getLogger("games").exception("It failed")
    (line,) = lines(caplog, JsonFormatter)
    assert "IntegrityError" in line
    assert deal.seed not in line


@pytest.mark.parametrize("formatter", [JsonFormatter, TextFormatter])
@pytest.mark.parametrize(
    ("message", "secret"),
    [
        ("Cannot connect to {}@db:5432/x", "postgres://pyramid:hunter2"),
        ("Cannot connect to redis://:{}@redis/0", "hunter2"),
        ("<WebSocketProtocol path=b'/ws/v1/races/{}'> took too long", "BCDF2345"),
        ("<WebSocketProtocol client=['{}', 5] path=b'/'> took too long", "203.0.113.1"),
        ("<WebRequest uri=/accounts/password/reset/key/{}/>", "1-cx9-0a1b"),
        ("<WebRequest uri=/accounts/confirm-email/{}/>", "MQ:1u2:x_Y-z"),
        ("duplicate key\nDETAIL:  Key (code)=({}) already exists.", "BCDF2345"),
        ("null value\nDETAIL:  Failing row contains (1, {}).", "pbkdf2_sha256$1"),
        ("Cannot deal {}", "0a" * 32),
        ("<WebRequest uri=/clubs/{}/settings>", "BCDF2345GH"),
        ("<WebRequest uri=/Races/{}>", "(BCDF2345)"),
        ("<WebRequest uri=/challenge/{}>", "j1LYmiZQko1b4XF5"),
        ("<WebRequest uri=/report?player=Ann&race={}>", "BCDF2345"),
        ("<WebRequest uri=/accounts/login/?next=%2Faccounts%2Fconfirm-email%2F{}>", "MQ%3A1u2"),
        ("Cannot connect to redis://redis/0?password={}", "hunter2"),
        ("no such column\nLINE 1: ...WHERE code = '{}' LIMIT 1", "BCDF2345"),
        ("Cookie: sessionid={}", "k3" * 16),
        ("Cannot store {}", "pbkdf2_sha256$1000000$salt$a+b/c="),
    ],
)
def test_secrets_that_libraries_quote_are_hidden(caplog, formatter, message, secret):
    logging.getLogger("library").warning(message.format(secret))
    (line,) = lines(caplog, formatter)
    assert "[hidden]" in line
    assert secret not in line
