"""What each kind of result counts for, in the summaries and on the pages alike."""

import re

import pytest
from django.utils.html import strip_tags

from accounts.players import create_guest
from games import stopping
from games.deals import pool
from games.models import Game
from games.play import counting
from games.review import challenges, ghosts
from leaderboard import boards, charts, standings, statistics, streaks
from pyramid_site.workflows import players as workflows
from tests.factories import account, client_of, play_moves, started_race
from tests.playing import (
    DAY,
    THURSDAY,
    assert_summaries_equal_a_rebuild,
    log_in,
    names_on,
    set_voided,
    tally_of,
)
from tests.servers import ROOT


@pytest.fixture
def ada(scenario):
    yield account("Ada")
    assert_summaries_equal_a_rebuild()


@pytest.fixture
def bob(scenario):
    return account("Bob")


def figures(player):
    tally = tally_of(player)
    return tally.played, tally.won, tally.streak


def history(player):
    """The name and the result of each game, as the page words them, newest first."""
    table = client_of(player).get("/stats").text.partition('id="history"')[2]
    cells = re.findall(r'<th scope="row">\s*(<a.*?</a>).*?<td>(.*?)</td>', table, re.DOTALL)
    return [tuple(" ".join(strip_tags(cell).split()) for cell in row) for row in cells]


def take(scenario, player, game):
    scenario.wait(seconds=1)
    return challenges.start_challenge(player, game.public_id, "test")


def test_the_docs_list_the_rows_of_the_table_in_its_order():
    section = (ROOT / "docs/players/leaderboards.md").read_text().partition("## What counts")[2]
    listed = re.findall(r"^\| `(\w+)` \|", section.partition("\n## ")[0], re.MULTILINE)
    assert listed == [*counting.TABLE, counting.Count.LOSS]


@pytest.mark.parametrize("leaves", [False, True])
def test_an_unfinished_game_in_a_won_race_is_no_loss(scenario, ada, bob, leaves):
    scenario.solo(ada)
    _, mine, theirs = started_race(ada, bob)
    play_moves(mine, ["draw"])
    scenario.end(theirs, won=False)
    assert tally_of(ada).races_won == 1
    scenario.wait(minutes=11 if leaves else 1)
    stopping.stop(mine, Game.Status.RESIGNED)
    assert (figures(ada), tally_of(ada).races_won) == ((1, 1, 1), 1)
    assert history(ada)[0] == ("Race with Bob", "Race won Not counted")
    assert (figures(bob), tally_of(bob).races_lost) == ((1, 0, 0), 1)


def test_statistics_show_a_race_that_is_all_there_is(scenario, ada, bob):
    scenario.end(started_race(ada, bob)[2], won=False)
    for path in ("/stats", "/players/Ada"):
        tiles = "".join(strip_tags(client_of(ada).get(path).text).split())
        assert "Dealsplayed0Dealscleared0Sharecleared–" in tiles
        assert "Raceswon1of1" in tiles


@pytest.mark.parametrize("victim_plays_on", [False, True])
def test_voiding_a_race_win_takes_the_loss_away_and_restoring_brings_it_back(
    scenario, ada, bob, victim_plays_on
):
    scenario.solo(ada)
    _, cheats, victims = started_race(bob, ada)
    scenario.end(cheats)
    if victim_plays_on:
        set_voided(cheats, True)
        assert tally_of(ada).races == 0
    scenario.end(victims, won=False)
    set_voided(cheats, True)
    assert (figures(ada), tally_of(ada).races) == ((1, 1, 1), 0)
    assert statistics.rivals(ada, 1).rows == []
    assert history(ada)[0] == ("Race with Bob", "Race voided Not counted")
    set_voided(cheats, False)
    assert (figures(ada), tally_of(ada).races_lost) == ((2, 1, 0), 1)


def test_a_guests_opponent_who_plays_on_keeps_the_race_when_the_guest_logs_in(scenario, ada, bob):
    guest = create_guest()
    scenario.end(started_race(ada, guest)[2], won=False)
    workflows.merge(guest.pk, bob)
    assert [(row.opponent, row.races_won) for row in statistics.rivals(ada, 1).rows] == [(bob, 1)]


def test_five_wins_of_eight_are_one_figure(scenario, ada):
    for game in range(8):
        scenario.solo(ada, won=game < 5)
    page = client_of(ada).get("/stats").text
    assert "63% <small>of winnable" in page
    assert "It is now 63%" in page
    assert [charts.percent(won, 400) for won in (0, 1, 399, 400)] == [0, 1, 99, 100]


def test_a_past_daily_counts_for_nothing_but_is_in_the_history(scenario, ada, bob):
    past = scenario.daily(ada, 5, date=THURSDAY - DAY)
    scenario.end(take(scenario, bob, past), 5)
    for player in (ada, bob):
        assert (figures(player), tally_of(player).best_ms) == ((0, 0, 0), None)
    assert history(ada) == [("Daily of 16 Sep, attempt 1", "Cleared Not counted")]


def test_a_daily_counts_up_to_its_first_win(scenario, ada):
    scenario.daily(ada, won=False)
    first = scenario.daily(ada, 90)
    for won in (True, True, False, True):
        scenario.daily(ada, 5, won)
    assert figures(ada) == (2, 1, 1)
    form = statistics.form(ada, "classic")
    assert (form.typical_ms, form.rate.last) == (90_000, 50)
    set_voided(first, True)
    assert figures(ada) == (1, 0, 0)


def test_only_a_first_try_at_a_deal_counts_and_later_ones_are_marked(scenario, ada, bob):
    first = scenario.solo(ada, 60)
    scenario.end(take(scenario, ada, first), 5)
    scenario.end(take(scenario, bob, first), won=False)
    second_try = scenario.end(take(scenario, bob, first), 5)
    assert (figures(ada), figures(bob)) == ((1, 1, 1), (1, 0, 0))
    assert history(ada)[0] == ("Another try", "Cleared Not counted")
    assert history(bob) == [
        ("Another try against Ada", "Did better Not counted"),
        ("Challenge from Ada", "Fell short Gave up"),
    ]
    seen = client_of(ada).get(f"/games/{first.public_id}/review").context["seen"]
    assert [game.user for game in seen["ranked"].rows] == [bob]
    assert [(game.user, game.try_number) for game in seen["later"]] == [(bob, 2), (ada, 2)]
    assert "That was try 2" in client_of(ada).get(f"/challenge/{second_try.public_id}").text
    assert "Second try" in client_of(bob).get(f"/games/{second_try.public_id}").text


def test_the_history_leads_with_how_a_race_with_the_computer_went(scenario, ada):
    for seconds in (89, 91):
        game = ghosts.start_against_computer(ada, pool.CLASSIC, "swift", "test")
        run = {"points": [[0, 0], [90_000, 28]], "status": "won", "time_ms": 90_000}
        Game.objects.filter(pk=game.pk).update(run=run)
        scenario.end(game, seconds)
    assert [result for _, result in history(ada)] == ["Race lost Cleared", "Race won Cleared"]


def test_a_page_is_told_what_starting_another_game_would_cost(scenario, ada, client):
    def playing():
        return client_of(ada).get("/api/v1/me/playing").json()

    assert client.get("/api/v1/me/playing").json() == {
        "game": None,
        "daily_won": False,
        "streak_needs": None,
    }
    game = scenario.start_solo(ada)
    assert playing()["game"]["counts_as"] == "put_aside"
    play_moves(game, ["draw"])
    expected = {"id": game.public_id, "moves": 1, "cleared": 0, "to_clear": 28, "counts_as": "loss"}
    assert playing()["game"] == expected | {"recording": False, "rated": False}
    stopping.stop(game, Game.Status.RESIGNED)
    scenario.daily(ada)
    assert playing() == {"game": None, "daily_won": True, "streak_needs": None}
    play_moves(take(scenario, ada, game), ["draw"])
    scenario.wait(days=1)
    assert (playing()["game"]["counts_as"], playing()["daily_won"]) == ("replay", False)


def test_logging_in_says_when_it_makes_a_win_a_later_attempt(scenario, ada):
    guest = create_guest()
    scenario.start_daily(guest)
    scenario.daily(ada)
    log_in(client := client_of(guest), "Ada")
    page = client.post("/accounts/claim/", {"mine": "yes"}, follow=True).text
    assert "daily of 17 September 2026 both as a guest and with this account" in page
    assert "your win now counts as attempt 2" in page
    assert standings.view(boards.day(THURSDAY), ada).own.attempts == 2


@pytest.mark.parametrize("seconds_before_the_step", [20, 200])
@pytest.mark.parametrize("kind", ["solo", "daily", "race"])
def test_a_time_from_a_clock_that_ran_backwards_ranks_nowhere(
    scenario, ada, bob, kind, seconds_before_the_step
):
    starts = {"solo": scenario.start_solo, "daily": scenario.start_daily}
    game = starts[kind](ada) if kind in starts else started_race(ada, bob)[1]
    line = game.deal.line.split()
    scenario.wait(seconds=seconds_before_the_step)
    play_moves(game, line[:5])
    scenario.wait(seconds=-60)
    play_moves(game, line[5:])
    assert (figures(ada), tally_of(ada).best_ms) == ((1, 1, 1), None)
    assert statistics.form(ada, "classic").typical_ms is None
    for board in (boards.fastest("classic"), boards.day(THURSDAY), boards.week(THURSDAY)):
        assert names_on(board) == []
    if kind == "daily":
        assert "our clock went wrong" in client_of(ada).get("/daily").text
        scenario.wait(days=1)
        assert streaks.daily_streak(ada) == (1, 1)
        scenario.daily(ada)
        assert streaks.daily_streak(ada) == (2, 2)


def test_a_time_that_is_merely_fast_ranks(scenario, ada):
    game = scenario.solo(ada, 0.2)
    assert names_on(boards.fastest("classic")) == ["Ada"]
    assert game.reports.get().topic == "flag"
