"""What the pages say and withhold, before any script runs."""

import json
import re

import pytest
from django.template.loader import render_to_string

from accounts.models import User
from games import stopping
from games.engine import RULE_SETS, Rules
from games.models import Seat
from games.play import start
from games.rule_sets.words import rules_in_full, rules_title
from tests.factories import account, client_of, open_lobby, started_race, win

pytestmark = pytest.mark.django_db
CLASSIC = Rules()


def page_data(response, name="page"):
    found = re.search(rf'<script id="{name}"[^>]*>(.*?)</script>', response.text)
    return json.loads(found[1])


@pytest.fixture
def ada():
    return account("Ada")


def test_link_preview_names_the_host_and_takes_no_seat(client, ada):
    race = open_lobby(ada)
    assert client.head(f"/races/{race.code}").status_code == 200
    response = client.get(f"/races/{race.code}")
    assert '<meta property="og:title" content="Ada invites you to a race">' in response.text
    assert (Seat.objects.count(), User.objects.count()) == (1, 1)
    assert race.deal.seed not in response.text


def test_name_stays_text_in_the_title_and_preview(client):
    host = account("Ada")
    User.objects.filter(pk=host.pk).update(username='"><b>&')
    response = client.get(f"/races/{open_lobby(host).code}")
    assert 'content="&quot;&gt;&lt;b&gt;&amp; invites you to a race"' in response.text
    assert "<b>" not in response.text


def test_lobby_says_when_its_link_works_on_this_computer_only(ada, settings):
    settings.ALLOWED_HOSTS = ["localhost"]
    path = f"/races/{open_lobby(ada).code}"
    assert "this computer only" in client_of(ada).get(path, HTTP_HOST="localhost").text
    settings.INVITE_ORIGIN = "http://192.0.2.7:8000"
    response = client_of(ada).get(path, HTTP_HOST="localhost")
    assert "this computer only" not in response.text
    assert f'value="http://192.0.2.7:8000{path}"' in response.text


def test_code_finds_its_race_however_it_is_typed(client, ada):
    code = open_lobby(ada).code
    assert (
        client.get("/races", {"code": f" {code[:4].lower()}-{code[4:]} "}).url == f"/races/{code}"
    )
    assert client.get(f"/races/{code.lower()}").url == f"/races/{code}"


@pytest.mark.parametrize("code", ["", "BCDFGHJK", "../admin", "\0", "é" * 500])
def test_wrong_code_gets_a_clear_page(client, code):
    response = client.get("/races", {"code": code})
    assert response.status_code == 404
    assert "No race has that code" in response.text


def test_game_in_play_keeps_its_stock_and_seed_from_everyone(client, ada):
    game = start.start_solo(ada, CLASSIC, "test")
    path = f"/games/{game.public_id}"
    assert page_data(client_of(ada).get(path))["game"]["cards"][28:] == [None] * 24
    for page in (path, f"{path}/shuffle"):
        own = client_of(ada).get(page)
        assert game.deal.commitment in own.text
        assert game.deal.seed not in own.text
        assert client.get(page).status_code == 403


def test_ended_game_shows_its_seed_to_anyone(client, ada):
    game = win(start.start_solo(ada, CLASSIC, "test"))
    assert page_data(client.get(f"/games/{game.public_id}"))["mine"] is False
    assert game.deal.seed in client.get(f"/games/{game.public_id}/shuffle").text


def test_race_keeps_its_seed_until_both_games_have_ended(ada):
    race, own, other = started_race(ada, account("Grace"))
    assert client_of(ada).get(f"/games/{own.public_id}").url == f"/races/{race.code}"
    win(own)
    assert race.deal.seed not in client_of(ada).get(f"/games/{own.public_id}/shuffle").text
    stopping.stop(other, "resigned")
    assert race.deal.seed in client_of(ada).get(f"/games/{own.public_id}/shuffle").text


def test_front_page_leads_back_to_whatever_is_unfinished(client, ada):
    game = start.start_solo(ada, CLASSIC, "test")
    race, *_ = started_race(ada, account("Grace"))
    lobby = open_lobby(ada)
    for path in (f"/games/{game.public_id}", f"/races/{race.code}", f"/races/{lobby.code}"):
        assert f'href="{path}"' in client_of(ada).get("/").text
        assert path not in client.get("/").text


def test_table_asks_for_its_deepest_module_at_once(ada):
    page = client_of(ada).get(f"/games/{start.start_solo(ada, CLASSIC, 'test').public_id}").text
    assert '<link rel="modulepreload" href="/static/js/table/geometry.js">' in page


def test_house_rules_are_named_and_explained():
    rules = Rules.parse("one-pass,overlap,clear-all")
    assert rules_title(rules) == "Classic, 1 pass, overlap, clear all"
    assert rules_in_full(rules)[1:] == [
        "The waste’s top card plays too. You can go through the stock once.",
        "A free card can pair with a card that it alone still covers.",
        "Clear all 52 cards to win.",
    ]


def test_recipe_on_the_shuffle_page_prints_the_deal(ada, capsys):
    game = start.start_solo(ada, RULE_SETS["double"], "test", winnable=False)
    stopping.stop(game, "resigned")
    page = client_of(ada).get(f"/games/{game.public_id}/shuffle").text
    exec(re.search(r"<code[^>]*>(from hashlib.*?)</code>", page, re.DOTALL)[1], {})
    assert capsys.readouterr().out == f"{game.deal.commitment} {game.deal.cards}\n"


@pytest.mark.parametrize("name", ["400", "403", "403_csrf", "404", "500"])
def test_error_page_needs_no_request_and_offers_a_way_on(name, django_assert_num_queries):
    with django_assert_num_queries(0):
        page = render_to_string(f"{name}.html")
    assert re.search(r"<h1>\w.+</h1>", page)
    assert "Play a game" in page


def test_giving_up_a_daily_promises_no_review_which_would_be_refused(scenario, ada):
    games = scenario.start_solo(ada), scenario.start_daily(ada)
    solo, daily = (client_of(ada).get(f"/games/{game.public_id}").text for game in games)
    assert ("you can review it" in solo, "you can review it" in daily) == (True, False)
    assert "fewer attempts rank higher" in daily
