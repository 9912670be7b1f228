import re
from collections import Counter

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from accounts.players import create_guest
from games import stopping
from games.models import Deal, Game
from games.review import challenges
from leaderboard import boards, standings
from leaderboard.models import Standing
from pyramid_site.hosting import texts
from tests.factories import account, client_of, issue_ban, started_race
from tests.playing import DAY, NOON, THURSDAY, make_daily, names_on, tally_of


def fill(board, count):
    """A long board, on which ``Player 7`` is seventh."""
    for place in range(1, count + 1):
        user, _ = User.objects.get_or_create(username=f"Player {place}")
        row = Standing(user=user, board=board, listed=True, wins=9, time_ms=place, reached_at=NOON)
        row.order = boards.order_of(row)
        row.save()


def test_week_and_month_rank_by_wins_then_attempts_then_time(scenario):
    twice, retried, slow, quick = map(account, ["Twice", "Retried", "Slow", "Quick"])
    scenario.daily(retried, won=False)
    for player, seconds in [(twice, 500), (retried, 5), (slow, 90), (quick, 30)]:
        scenario.daily(player, seconds)
    scenario.wait(days=3)
    scenario.daily(twice, 500)
    scenario.wait(days=1)
    scenario.daily(slow, 90)
    assert names_on(boards.week(THURSDAY)) == ["Twice", "Quick", "Slow", "Retried"]
    assert names_on(boards.week(THURSDAY + 4 * DAY)) == ["Slow"]
    assert names_on(boards.month(THURSDAY)) == ["Slow", "Twice", "Quick", "Retried"]


def test_streaks_rank_by_length_and_a_tie_goes_to_the_first(scenario):
    later, earlier, longest = map(account, ["Later", "Earlier", "Longest"])
    for player in (earlier, later, longest):
        scenario.daily(player)
    scenario.wait(days=1)
    scenario.daily(longest)
    assert names_on(boards.STREAKS) == ["Longest", "Earlier", "Later"]


def test_records_never_come_from_a_retry_or_a_challenge(scenario):
    player = account("Rehearser")
    fresh = scenario.solo(player, 80)
    scenario.solo(player, 90)
    scenario.end(challenges.start_challenge(player, fresh.public_id, "test"), 5)
    scenario.daily(player, won=False)
    scenario.daily(player, 6)
    (row,) = standings.view(boards.fastest("classic"), None).page.rows
    assert (row.time_ms, row.game, tally_of(player).best_ms) == (80_000, fresh.public_id, 80_000)


def test_race_wins_need_a_clear_a_registered_opponent_and_are_few_a_day_for_a_pair(scenario):
    ada, bob, cyd = map(account, ["Ada", "Bob", "Cyd"])

    def wins():
        return [(row.name, row.wins) for row in standings.view(boards.RACES, None).page.rows]

    scenario.race(ada, create_guest())
    stopping.stop(started_race(ada, bob)[2], Game.Status.RESIGNED)
    assert wins() == []
    for _ in range(boards.RACE_WINS_PER_DAY + 1):
        scenario.race(ada, bob)
    scenario.race(ada, cyd)
    assert wins() == [("Ada", 4)]
    scenario.wait(days=1)
    scenario.race(ada, bob)
    assert wins() == [("Ada", 5)]


def test_a_loser_who_goes_on_to_clear_has_no_race_win(scenario):
    _, first, second = started_race(account("Ada"), account("Bob"))
    scenario.end(first)
    scenario.end(second)
    assert names_on(boards.RACES) == ["Ada"]


def test_a_long_board_is_paged_with_the_viewers_row_on_every_page(scenario):
    fill(boards.fastest("classic"), 120)
    issue_ban(user=User.objects.get(username="Player 1"), reason="Cheating")
    client = client_of(User.objects.get(username="Player 116"))
    ranks = []
    for number in (1, 2, 3):
        board = client.get(f"/leaderboard/fastest?page={number}").context["board"]
        assert (board.rows[0].name, board.rows[0].rank) == ("Player 116", 115)
        assert board.page.has_next == (number < 3)
        ranks += [(row.rank, row.name) for row in board.page.rows]
    assert ranks == [(place, f"Player {place + 1}") for place in range(1, 120)]


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/leaderboard/week?date=2026-01-01", 200),
        ("/leaderboard/month?page=9999999", 200),
        ("/stats?rules=giza", 200),
        ("/leaderboard/best", 404),
        ("/leaderboard/fastest?rules=classic,overlap", 404),
        ("/leaderboard/fastest?rules=chess", 400),
        ("/leaderboard?page=0", 400),
        ("/leaderboard?page=99999999999999999999", 400),
        ("/stats?rivals=x", 400),
        ("/stats?month=2026-13", 400),
        ("/daily?month=9999-12", 404),
    ],
)
def test_odd_requests_get_a_clear_answer(scenario, path, status):
    player = account("Curious")
    scenario.daily(player, won=False)
    assert client_of(player).get(path).status_code == status


@pytest.mark.parametrize(
    ("path", "queries"),
    [
        ("/daily", 15),
        (f"/api/v1/daily/{THURSDAY}", 8),
        ("/leaderboard", 10),
        ("/leaderboard/week", 9),
        ("/leaderboard/month", 9),
        ("/leaderboard/streaks", 4),
        ("/leaderboard/fastest", 9),
        ("/leaderboard/races", 4),
        ("/stats", 16),
        ("/players/Ada", 16),
    ],
)
def test_pages_make_a_fixed_number_of_queries(scenario, django_assert_num_queries, path, queries):
    ada = account("Ada")
    for name in ("Bob", "Cyd"):
        scenario.race(ada, account(name))
    scenario.daily(ada)
    for board in (boards.day, boards.week, boards.month, lambda _: boards.fastest("classic")):
        fill(board(THURSDAY), standings.ROWS * 4 + 1 if "api" in path else standings.ROWS + 1)
    Deal.objects.filter(daily=make_daily(THURSDAY)).update(searched=True)
    client = client_of(ada)
    texts.current()
    with django_assert_num_queries(queries):
        assert client.get(path).status_code == 200


def test_keeping_up_costs_a_won_game_a_lock_and_four_queries_of_the_summaries(scenario):
    player = account("Ada")
    scenario.solo(player)
    game = scenario.start_solo(player)
    with CaptureQueriesContext(connection) as made:
        scenario.end(game)
    tables = [re.search(r"leaderboard_(\w+)", query["sql"]) for query in made]
    assert Counter(table[1] for table in tables if table) == {
        "summarylock": 1,
        "tally": 2,
        "standing": 2,
    }


def test_a_time_leads_to_its_replay_once_its_deal_is_over(scenario, client):
    ada = account("Ada")
    alone, on_the_day = scenario.solo(ada), scenario.daily(ada)
    day = f"/leaderboard/day?date={THURSDAY}"
    assert f"/games/{alone.public_id}/review" in client.get("/leaderboard/fastest").text
    assert f"/games/{on_the_day.public_id}" not in client.get(day).text
    scenario.wait(days=1)
    assert f"/games/{on_the_day.public_id}/review" in client.get(day).text
