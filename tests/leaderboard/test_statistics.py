import random
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection
from django.utils import timezone

from accounts.players import create_guest
from games import hooks, stopping
from games.daily.attempts import start_daily
from games.deals import daily, pool
from games.models import Deal, Game
from games.play import start
from leaderboard import charts, statistics
from leaderboard.models import Tally
from pyramid_site.workflows import players as workflows
from tests.factories import (
    account,
    cancel,
    client_of,
    deck_with,
    play_moves,
    pool_deck,
    started_race,
)
from tests.markup import flat
from tests.playing import DAY, assert_summaries_equal_a_rebuild, make_daily, set_voided, tally_of

# Every 7 lies under the 6 at the peak, so it can never be paired.
BURIED = deck_with({0: "6C", 1: "7C", 2: "7D", 3: "7H", 4: "7S", 27: "KS"})


def test_games_streaks_and_times_are_kept_by_rule_set_for_a_guest(scenario):
    guest = create_guest()
    for seconds, won in [(50, True), (40, True), (5, False), (90, True)]:
        scenario.solo(guest, seconds, won)
    scenario.solo(guest, won=False, rules="classic,overlap")
    tally = tally_of(guest)
    assert (tally.played, tally.won, tally.streak, tally.best_streak) == (4, 3, 1, 2)
    assert (tally.best_ms, statistics.form(guest, "classic").typical_ms) == (40_000, 50_000)
    assert "75%" in client_of(guest).get("/stats?rules=classic").text
    assert client_of(guest).get("/stats").context["tally"].rules == "classic,overlap"


@pytest.mark.parametrize("verdict_comes_late", [False, True])
def test_unwinnable_deals_are_shown_apart_and_break_no_streak(scenario, verdict_comes_late):
    player = account("Unlucky")
    scenario.solo(player)
    deal = pool_deck(BURIED)

    def solve():
        deal.verdict = "unwinnable"
        deal.save(update_fields=["verdict"])
        hooks.solve_deal(deal, True)

    game = start.start_solo(player, pool.CLASSIC, "test")
    if not verdict_comes_late:
        solve()
    scenario.end(game, won=False)
    scenario.solo(player)
    if verdict_comes_late:
        solve()
    tally = tally_of(player)
    assert (tally.played, tally.won, tally.unwinnable, tally.streak) == (3, 2, 1, 2)
    page = client_of(player).get("/stats")
    assert "1 unwinnable" in page.text
    assert page.context["form"].rate.last == 100


def test_walking_away_is_a_loss_only_once_a_move_is_made(scenario):
    player = account("Fickle")
    scenario.start_solo(player)
    play_moves(scenario.start_solo(player), ["draw"])
    assert not Tally.objects.exists()
    play_moves(scenario.start_solo(player), ["draw"])
    scenario.start_daily(player)
    scenario.wait(days=8)
    stopping.sweep()
    assert (tally_of(player).played, tally_of(player).won) == (3, 0)


def test_an_expiry_found_late_breaks_the_streak_where_it_happened(scenario):
    player = account("Late")
    scenario.start_daily(player)
    scenario.wait(hours=3)
    scenario.solo(player)
    stopping.sweep()
    assert (tally_of(player).played, tally_of(player).streak) == (2, 1)


def test_moves_are_compared_with_the_fewest_possible(scenario):
    player = account("Wanderer")
    for extra in (2, 5):
        game = scenario.solo(player)
        Deal.objects.filter(pk=game.deal_id).update(fewest_moves=game.last_seq - extra)
    scenario.solo(player)
    assert statistics.form(player, "classic").extra_moves == 3.5


def test_the_race_record_is_kept_against_each_opponent_and_ignores_a_cancelled_race(scenario):
    ada, bob, guest = account("Ada"), account("Bob"), create_guest()
    scenario.race(ada, bob)
    scenario.race(bob, ada)
    scenario.race(ada, guest)
    cancelled = scenario.race(ada, bob)
    started_race(ada, bob)
    scenario.wait(minutes=11)
    stopping.sweep()
    cancel(cancelled)
    rivals = statistics.rivals(ada, 1).rows
    records = [(row.opponent, row.races_won, row.races_lost, row.races_drawn) for row in rivals]
    assert records == [(bob, 1, 1, 1), (guest, 1, 0, 0)]
    assert statistics.race_record(statistics.tallies(ada)) == (2, 1, 1)


def test_history_is_paged_newest_first_and_links_each_review(scenario):
    player = account("Busy")
    games = [scenario.solo(player, won=False) for _ in range(statistics.HISTORY_ROWS + 1)]
    first, second = (client_of(player).get(f"/stats?page={number}") for number in (1, 2))
    shown = [row["public_id"] for row in first.context["history"].rows]
    assert shown == [game.public_id for game in games[:0:-1]]
    assert f"/games/{games[0].public_id}/review" in second.text
    assert not second.context["history"].has_next


def test_only_accounts_have_a_public_profile_and_names_stay_text(scenario, client):
    player, guest = account("Zoë O'Neil"), create_guest()
    scenario.race(player, guest)
    player.username = "<b>Zoë"
    player.save()
    for path in ("/players/<B>ZOË", "/leaderboard/fastest"):
        page = client.get(path).text
        assert "&lt;b&gt;Zoë" in page
        assert "<b>" not in page
    for name in (guest.username, "nobody", "a%00b"):
        assert client.get(f"/players/{name}").status_code == 404


def test_chart_writes_percentages_as_the_language_does(scenario):
    player = account("Ada")
    for won in (True, False):
        scenario.solo(player, won=won)
    page = client_of(player).get("/stats", headers={"Accept-Language": "de"}).text
    assert "<span>50\N{NO-BREAK SPACE}%</span>" in flat(page)


def test_charts_stay_in_their_box():
    assert charts.rate_chart([True, False]).points == "0.0,0.0 100.0,50.0"
    times = charts.time_chart([30_000, 60_000, 86_400_000], 60_000)
    assert times.ticks_ms == (180_000, 90_000, 0)
    assert [bar.height for bar in times.bars] == [16.7, 33.3, 100]


@pytest.mark.parametrize("seed", range(3))
def test_summaries_kept_up_through_any_play_equal_a_rebuild(scenario, seed):
    chance = random.Random(seed)
    players = [account("Ada"), account("Bob"), create_guest()]

    def anyone():
        return chance.choice(players)

    def end_an_open_game():
        games = Game.objects.filter(time_ms=None, last_seq=0).order_by("pk")
        if open_games := list(games.filter(ends_at__gt=timezone.now() + DAY / 1440)):
            scenario.end(chance.choice(open_games), chance.randrange(30), chance.random() < 0.7)

    def void_or_restore():
        if ended := list(Game.objects.exclude(time_ms=None).order_by("pk")):
            set_voided(chance.choice(ended), chance.random() < 0.6)

    def merge():
        workflows.merge(players.pop().pk, anyone())
        players.append(create_guest())

    acts = {
        lambda: scenario.start_solo(anyone()): 3,
        lambda: scenario.start_daily(anyone()): 5,
        lambda: scenario.start_daily(anyone(), daily.today() - DAY): 1,
        lambda: started_race(*chance.sample(players, 2)): 3,
        lambda: scenario.wait(hours=chance.choice([1, 6, 12])): 2,
        end_an_open_game: 14,
        stopping.sweep: 2,
        void_or_restore: 1,
        merge: 0.5,
    }
    for step, act in enumerate(chance.choices(list(acts), list(acts.values()), k=80), 1):
        act()
        if step % 4 == 0:
            assert_summaries_equal_a_rebuild()
    assert sum(Tally.objects.values_list("won", flat=True)) > 5


def test_one_players_games_ending_at_once_are_all_counted(transactional_db):
    player = account("Juggler")
    dates = [make_daily(daily.FIRST_DATE + DAY * days).date for days in range(6)]
    games = [start_daily(player, date, "test")[0] for date in dates]
    Game.objects.update(mode=Game.Mode.DAILY)  # As if each were begun on its date, to count.
    together = Barrier(len(games), timeout=90)

    def resign(game):
        together.wait()
        try:
            return stopping.stop(game, Game.Status.RESIGNED)
        finally:
            connection.close()

    with ThreadPoolExecutor(len(games)) as threads:
        assert all(threads.map(resign, games))
    assert tally_of(player).played == len(games)
    assert_summaries_equal_a_rebuild()
