from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db.models import F
from django.utils import timezone

from games import audit, stopping
from games.engine import RULE_SETS
from games.models import Game, Move, Race, Result
from games.play import start
from leaderboard.models import Rivalry, Standing, Tally
from tests.factories import account, cancel, open_lobby, play_moves, started_race, win
from tests.playing import set_voided

CLASSIC = RULE_SETS["classic"]


@pytest.fixture
def players(db):
    return account("Ada"), account("Ben")


def run_audit():
    """What it printed, and whether it passed."""
    out = StringIO()
    try:
        call_command("audit", stdout=out)
    except CommandError:
        return out.getvalue(), False
    return out.getvalue(), True


def run_out_of_time(race):
    Game.objects.filter(seat__race=race).update(ends_at=timezone.now() - timedelta(microseconds=1))
    stopping.sweep()


def test_every_honest_ending_passes(players, monkeypatch):
    monkeypatch.setattr(audit, "BATCH_SIZE", 3)
    ada, _ = players
    win(start.start_solo(ada, CLASSIC, "test"))
    play_moves(start.start_solo(ada, CLASSIC, "test"), ["draw"])
    start.start_solo(ada, CLASSIC, "test")
    open_lobby(ada)
    started_race(*players)

    _, first, second = started_race(*players)
    win(second)
    win(first)
    _, first, _ = started_race(*players)
    stopping.stop(first, Game.Status.RESIGNED)
    run_out_of_time(started_race(*players)[0])
    race, _, second = started_race(*players)
    play_moves(second, second.deal.line.split()[:-1])
    run_out_of_time(race)
    race, first, _ = started_race(*players)
    win(first)
    cancel(race)

    assert run_audit() == ("Checked 15 games and 7 races: all agree with their moves.\n", True)


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda: Result.objects.update(score=F("score") + 10), "a result's score is stored as"),
        (lambda: Result.objects.update(time_ms=F("time_ms") + 1), "a result's time_ms"),
        (lambda: Result.objects.update(moves=1), "a result's moves"),
        (lambda: Result.objects.update(cleared=1), "a result's cleared"),
        (lambda: Result.objects.update(outcome="stuck"), "stored as stuck, but should be won"),
        (lambda: Result.objects.all().delete(), "it has ended with no result"),
        (lambda: Game.objects.update(status="playing"), "it is open, but has a result"),
        (lambda: Game.objects.update(last_seq=F("last_seq") - 1), "not those numbered"),
        (lambda: Move.objects.filter(seq=2).delete(), "not those numbered"),
        (lambda: Move.objects.filter(seq=1).update(text="0"), "cannot be replayed"),
        (lambda: Move.objects.filter(seq=1).update(text="?"), "cannot be replayed"),
    ],
)
def test_game_that_differs_from_its_moves_is_named(players, damage, fault):
    game = win(start.start_solo(players[0], CLASSIC, "test"))
    damage()
    printed, passed = run_audit()
    assert not passed
    assert printed.startswith(f"Game {game.public_id}: ")
    assert fault in printed


def test_win_that_the_moves_do_not_reach_is_named(players):
    stopping.stop(start.start_solo(players[0], CLASSIC, "test"), Game.Status.RESIGNED)
    Game.objects.update(status="won")
    Result.objects.update(outcome="won")
    assert "its status is stored as won" in run_audit()[0]


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda: Result.objects.update(race_outcome="won"), "stored as won, but should be lost"),
        (lambda: Race.objects.update(winner=1), "do not bear out a win for seat 1"),
        (lambda: Race.objects.update(winner=None, reason=""), "for nobody (undecided)"),
        (lambda: Race.objects.update(closed=""), "it is racing, with 2 of its games ended"),
        (lambda: Game.objects.filter(status="won").delete(), "it has 1 games"),
    ],
)
def test_race_without_exactly_one_outcome_is_named(players, damage, fault):
    race, first, second = started_race(*players)
    win(first)
    stopping.stop(second, Game.Status.RESIGNED)
    damage()
    printed, passed = run_audit()
    assert not passed
    assert printed.startswith(f"Race {race.code}: ")
    assert fault in printed


def test_win_during_which_the_clock_ran_backwards_is_named_until_it_is_voided(players, scenario):
    game = scenario.end(scenario.start_solo(players[0]), seconds=-60)
    printed, passed = run_audit()
    assert not passed
    assert printed.startswith(f"Game {game.public_id}: the clock ran backwards")
    set_voided(game, True)
    assert run_audit()[1]


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (
            lambda: Tally.objects.filter(won=1).update(won=7),
            "won of the tally for classic is stored",
        ),
        (lambda: Rivalry.objects.all().delete(), "the record against player"),
        (
            lambda: Standing.objects.filter(board="races").update(board="streaks"),
            "races is missing",
        ),
    ],
)
def test_summary_that_differs_from_the_results_is_named_and_rebuilt(players, damage, fault):
    win(started_race(*players)[1])
    damage()
    printed, passed = run_audit()
    assert not passed
    assert printed.startswith("Player Ada: ")
    assert fault in printed
    call_command("rebuild_summaries", stdout=StringIO())
    assert run_audit()[1]
