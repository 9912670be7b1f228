import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games import hooks, stopping
from games.live import presence
from games.models import Game, Presence
from games.play.state import load_game
from games.races import commands, loading, store
from pyramid_site.workflows import follow_ups
from tests.factories import account, play_moves, pool_deal, started_race, store_move, win
from tests.games.test_stopping import judged
from tests.playing import assert_summaries_equal_a_rebuild

pytestmark = pytest.mark.django_db

MAX_STATEMENTS = 35


def test_a_race_of_four_is_stored_ranked_audited_and_raced_again():
    pool_deal()
    players = [account(name) for name in ("Ada", "Bob", "Cyd", "Dee")]
    race, *games = started_race(*players[:2], others=players[2:])
    stopping.stop(games[0], "resigned")
    win(games[2])
    assert loading.load(race.pk).places() == (4, None, 1, None)
    win(games[3])
    assert loading.load(race.pk).places() == (4, 3, 1, 2)
    for player in players:
        presence.arrive(Presence(player.username, "web", "", user=player, race=race))
    commands.ask_rematch(race.pk, players[0].pk, "test")
    rematch = loading.load(loading.load(race.pk).rematch_id)
    assert [seat.earlier_wins for seat in rematch.seats] == [0, 0, 1, 0]
    assert Game.objects.open().count() == 4
    call_command("audit")
    assert_summaries_equal_a_rebuild()


def test_the_state_that_is_published_is_the_state_that_was_stored():
    pool_deal()
    race, host, _ = started_race(account("Ada"), account("Bob"))
    play_moves(host, ["draw"])
    published = store.change(race.pk, lambda race, now: race.end_game(1, "resigned", now))
    assert published == loading.load(race.pk)


def test_each_result_and_the_decision_are_announced_once(monkeypatch):
    heard = []

    def note(results, race):
        heard.append(([result.user_id for result in results], race and race.winner))

    monkeypatch.setattr(hooks, "finish_games", note)
    pool_deal()
    _, host, friend = started_race(account("Ada"), account("Bob"))
    win(friend)
    assert stopping.stop(host, "resigned")
    assert not stopping.stop(host, "resigned")
    assert heard == [([friend.user_id], 1), ([host.user_id], None)]


@pytest.mark.parametrize("pooled", [True, False])
def test_statements_from_a_winning_move_to_the_cards_of_the_rematch(pooled, monkeypatch):
    # As in a web process, where another thread does the follow-ups.
    monkeypatch.setattr(follow_ups, "_thread", object())
    *line, last = pool_deal().line.split()
    race, host, friend = started_race(account("Ada"), account("Bob"))
    for game in (host, friend):
        who = {"user_id": game.user_id, "race_id": race.pk, "follows": True}
        presence.arrive(Presence(f"socket {game.pk}", "web", "test", **who))
    play_moves(friend, line)
    winning = judged(play_moves(host, line), last)
    if pooled:
        pool_deal()

    with CaptureQueriesContext(connection) as queries:
        assert store_move(winning)
        for game in (host, friend):
            commands.ask_rematch(race.pk, game.user_id, "test")
    statements = [each["sql"] for each in queries if "SAVEPOINT" not in each["sql"]]
    assert len(statements) <= MAX_STATEMENTS, "\n".join(statements)

    # Sockets are handed the rematch's state, and deal from it.
    rematch = loading.load(loading.load(race.pk).rematch_id)
    assert [seat.sockets for seat in rematch.seats] == [1, 1]
    with CaptureQueriesContext(connection) as queries:
        tables = [load_game(loading.game_of(rematch, seat)).view("") for seat in rematch.seats]
    assert not queries
    assert all(table["cards"][0] and table["started_at"] > timezone.now() for table in tables)
