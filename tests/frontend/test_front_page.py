"""What the front page remembers of a player, and what its picker offers."""

import re

import pytest
from django.template.loader import render_to_string
from django.utils.html import strip_tags

from accounts.players import create_guest
from frontend import picker
from games.engine import RULE_SETS, Rules
from games.solver import rates
from leaderboard.ratings.models import Rating
from pyramid_site.hosting import texts
from social.events import listing
from tests.factories import account, client_of, issue_ban
from tests.markup import flat
from tests.playing import set_voided


@pytest.fixture
def ann(db):
    return account("Ann")


def words(html):
    return " ".join(strip_tags(html).split())


def days(player):
    """The daily's panel as it reads today, and as it will after midnight."""
    panel = r'(?s)<div id="today"[^>]*>(.*?)<template id="tomorrow">(.*?)</template>'
    return map(words, re.search(panel, client_of(player).get("/").text).groups())


def test_a_first_visit_shows_nothing_personal_and_asks_the_database_nothing(
    client, db, django_assert_num_queries
):
    texts.current(), listing.near(None)  # A process reads these twice a minute, whoever asks.
    with django_assert_num_queries(0):
        page = words(client.get("/").text)
    assert "Play with undo" in page
    assert not re.search(r"\d-day streak|Your rating|Your rivals|Your clubs", page)


def test_the_daily_is_followed_from_a_streak_at_stake_to_a_win(scenario, ann):
    for _ in range(2):
        scenario.daily(ann)
        scenario.wait(days=1)
    today, tomorrow = days(ann)
    assert "2-day streak Win this deal by Monday 00:00 UTC to make it 3 days in a row." in today
    assert today.count("Won") == 2
    assert "Play today’s deal" in today
    assert "2-day streak Win yesterday’s deal by Monday 00:00 UTC" in tomorrow

    scenario.daily(ann, won=False)
    assert "Try again" in next(days(ann))
    game = scenario.start_daily(ann)
    today, tomorrow = days(ann)
    assert "Continue today’s deal" in today
    assert "Keep your streak" in tomorrow

    scenario.daily(account("Bob"))
    scenario.end(game, seconds=22)
    today, tomorrow = days(ann)
    assert "3-day streak Cleared in 1:23" in today
    assert "You are 2nd so far." in today
    assert "See today’s board" in today
    assert "3-day streak Win this deal by Tuesday 00:00 UTC to make it 4 days in a row." in tomorrow

    set_voided(game, True)
    assert "Cleared" not in next(days(ann))


def test_a_guest_is_told_the_place_that_signing_up_would_take(scenario):
    scenario.daily(guest := create_guest())
    assert "Sign up to be 1st on the board." in next(days(guest))


def test_the_rating_and_rivals_are_shown(scenario, ann):
    scenario.race(ann, account("Bob"))
    Rating.objects.create(user=ann, mu=1583.4, races=30)
    page = words(client_of(ann).get("/").text)
    assert "Your rating 1583" in page
    assert "Your rivals Bob You lead 1–0" in page


def test_a_banned_player_is_offered_nothing_that_would_be_refused(scenario, ann):
    scenario.race(ann, account("Bob"))
    issue_ban(user=ann, reason="Spam")
    page = client_of(ann).get("/").text
    assert not re.findall(r'id="(?:play|race|anyone|daily)"|data-pace|data-go', page)


def test_the_picker_offers_every_rule_set_under_its_game_and_needs_no_request():
    offered = picker.picker()["rows"]
    assert list(offered) == ["pyramid", "tri-peaks", "golf"]
    assert all(Rules.parse(row.name).game == game for game in offered for row in offered[game])
    page = flat(render_to_string("parts/rules-picker.html", {"offline": True}))
    takes = dict(re.findall(r'value="([^"]+)" data-title[^>]*data-takes="([^"]*)"', page))
    assert takes.keys() == {*RULE_SETS, "golf,queen-on-king", "golf,wrap"}
    assert (takes["double"], takes["giza"]) == ("passes", "")


def test_odds_are_a_range_where_deals_were_left_undecided(monkeypatch):
    monkeypatch.setitem(rates.WINNABLE_SHARE, "double,passes=1", 0.412)
    monkeypatch.setitem(rates.UNKNOWN_SHARE, "double,passes=1", 0.25)
    odds = picker.picker()["odds"]
    assert odds["double/1/open-stock"] == "41.2% to 66.2% winnable"
    assert odds["classic/unlimited/"] == "66.9% winnable"
