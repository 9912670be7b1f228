"""Two processes that have kept every page show, after each change, what a cold one would."""

import re
from datetime import timedelta

import httpx
import pytest
from django.test import Client
from django.utils import timezone

from accounts import renaming
from accounts.models import Ban
from accounts.players import create_guest
from core import caching
from games import stopping
from games.daily import attempts
from games.deals import daily, pool, solver_pool
from games.engine import Rules
from games.models import Game
from games.play import start
from games.practice import results as undo_results
from leaderboard import boards, standings
from moderation import acts
from pyramid_site.workflows import players
from tests.factories import account, client_of, open_lobby, pool_deal, win
from tests.playing import make_daily
from tests.pyramid_site.workflows.company import finish, rated_race, referee

# The clock, the token of a form, and the names and links that only a real server has.
UNSTEADY = r'(?s)<span id="countdown".*?</span>|data-ms-left="\d+"|"now": "[^"]*"|value="\w{64}"'
OF_THE_SERVER = r'/static/[^"]*|/catalogs/[^"]*|http://(?:testserver|127\.0\.0\.1:\d+)'


def steady(page):
    return re.sub(f"{UNSTEADY}|{OF_THE_SERVER}", "", page)


def win_alone(player):
    pool_deal()
    return win(start.start_solo(player, Rules(), "test"))


def win_daily(player):
    game, _ = attempts.start_daily(player, daily.today(), "test")
    return win(Game.objects.in_full().get(pk=game.pk))


@pytest.mark.slow
def test_no_page_is_stale_or_another_players(start_server):
    urls = [start_server().url for _ in range(2)]
    make_daily(daily.today())
    ann, bob, guest, judge = account("Ann"), account("Bob"), create_guest(), referee()
    first, games = win_alone(ann), {}
    _, winning, losing = rated_race(ann, bob)
    clients = [(client_of(ann), "en"), (client_of(bob), "de"), (Client(), "en")]
    paths = ["/", "/daily", "/stats", "/players/Ann", f"/games/{first.public_id}"]

    def record_with_undo():
        cards = first.deal.cards.split()
        undo_results.record(ann, undo_results.judge(Rules(), cards, ["draw"]))

    def lapse_ban():
        Ban.objects.update(until=timezone.now())

    changes = {
        "a race is won": lambda: finish(winning),
        "its loser gives up": lambda: stopping.stop(losing, "resigned"),
        "a daily": lambda: games.update(daily=win_daily(ann)),
        "another's daily": lambda: win_daily(bob),
        "a shortest line": lambda: pool.search(first.deal, solver_pool.AHEAD),
        "a game with undo": record_with_undo,
        "a void": lambda: acts.void(games["daily"].result, judge, "A test"),
        "a rename": lambda: renaming.change_name(bob, "Robert"),
        "privacy": lambda: clients[1][0].post("/accounts/privacy/", {"profile": "private"}),
        "a ban": lambda: acts.ban(ann, judge, "A test", timedelta(1)),
        "its end": lapse_ban,
        "a log-in": lambda: (win_alone(guest), players.merge(guest.pk, ann)),
        "a deletion": lambda: players.close_account(bob),
    }
    earlier = None
    with httpx.Client(trust_env=False) as http:
        for name, change in ({"at first": lambda: None} | changes).items():
            change()
            shown = []
            for (client, language), path in ((each, path) for each in clients for path in paths):
                cookies = "; ".join(f"{key}={each.value}" for key, each in client.cookies.items())
                caching.clear()
                client.get("/privacy")  # It shows any message that is waiting.
                headers = {"Accept-Language": language}
                shown.append(steady(client.get(path, headers=headers).text))
                for url in urls:
                    headers["Cookie"] = re.sub(r"messages=[^;]*", "", cookies).strip()
                    page = http.get(url + path, headers=headers).text
                    assert steady(page) == shown[-1], (name, path, language)
            assert shown != earlier, name
            earlier = shown


@pytest.mark.parametrize(("path", "most"), [("/", 5), ("/daily", 5), ("/stats", 3)])
def test_page_that_is_seen_again_asks_little(db, django_assert_max_num_queries, path, most):
    make_daily(daily.today())
    client = client_of(ann := account("Ann"))
    win_daily(ann)
    client.get(path)
    with django_assert_max_num_queries(most):
        assert client.get(path).status_code == 200


def test_only_a_large_boards_count_is_kept(db, monkeypatch):
    monkeypatch.setattr(caching, "LARGE", 2)
    sizes = []
    for name in ("Ann", "Bob", "Cyd"):
        win_alone(account(name))
        sizes.append(standings.size_of(boards.fastest("classic")))
    assert sizes == [1, 2, 2]


def test_a_races_table_bar_is_not_kept_for_a_game_of_par(db):
    ada = account("Ada")
    client, lobby = client_of(ada), open_lobby(ada)
    pool_deal("par")
    game = start.start_solo(ada, Rules.parse("par"), "test")
    paths = (f"/races/{lobby.code}", f"/games/{game.public_id}")
    assert ["par-total" in client.get(path).text for path in paths * 2] == [False, True] * 2
