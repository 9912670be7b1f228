from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from core.refusals import Refusal
from games import lookup, stopping
from games.engine import Move, Rules
from games.models import Game, Result
from games.play import moves, start, visibility
from games.play.state import load_game
from games.races import commands
from tests.factories import (
    account,
    cancel,
    deck_with,
    get_ready,
    open_lobby,
    play_moves,
    pool_deal,
    pool_deck,
    started_race,
    store_move,
    win,
)

pytestmark = pytest.mark.django_db

KINGS = {21: "KC", 22: "KD"}
# Every 7 is buried and every King is out of reach, but for the one that some tests take.
DEAD = {21: "6C", 22: "6D", 23: "6H", 24: "6S", 25: "5C", 26: "5D", 27: "5H"}
DEAD |= dict(enumerate(["7C", "7D", "7H", "7S", "8C", "8D", "8H", "8S", "KC", "KD", "KH", "KS"]))
ONE_KING = DEAD | {11: "AC", 28: "KS"}


def race_on(placed=None):
    pool_deck(deck_with(placed)) if placed else pool_deal()
    return started_race(account("Host"), account("Friend"))


def outcome(race):
    race.refresh_from_db()
    results = Result.objects.order_by("game__seat__number")
    return race.phase, race.winner, race.reason, [result.race_outcome for result in results]


def later(**delta):
    return time_machine.travel(timezone.now() + timedelta(**delta))


def judged(game, text):
    state = load_game(Game.objects.in_full().get(pk=game.pk))
    return moves.judge(state, len(state.moves) + 1, Move.parse(text), timezone.now())


def test_a_shuffle_that_is_stuck_as_dealt_ends_at_once():
    pool_deck(deck_with(DEAD))
    game = start.start_solo(account("Alone"), Rules(), "test")
    assert (game.status, game.result.outcome, game.result.moves) == ("stuck", "stuck", 0)


def test_a_stuck_racer_waits_and_nothing_cleared_by_either_is_a_draw():
    race, host, friend = race_on(ONE_KING)
    assert play_moves(friend, ["draw", "28"]).status == "stuck"
    assert outcome(race) == ("racing", None, "", [""])
    play_moves(host, ["draw", "28"])
    assert outcome(race) == ("finished", None, "draw", ["drawn", "drawn"])


@pytest.mark.parametrize(
    ("host_line", "friend_line", "winner", "reason"),
    [
        (["21"], ["21", "22"], 1, "more_cards"),
        (["21"], ["22"], 0, "first_to_count"),
        ([], [], None, "draw"),
    ],
)
def test_the_time_limit_settles_a_race(host_line, friend_line, winner, reason):
    race, host, friend = race_on(KINGS)
    play_moves(host, host_line)
    with later(seconds=5):
        play_moves(friend, friend_line)
    with later(seconds=9):
        play_moves(host, ["draw"])
    with later(minutes=9):
        stopping.sweep()
        assert outcome(race)[0] == "racing"
    with later(minutes=11):
        stopping.sweep()
        assert outcome(race)[:3] == ("finished", winner, reason)
    assert set(Result.objects.values_list("outcome", "time_ms")) == {("expired", 600_000)}


def test_resigning_loses_even_to_a_stuck_opponent():
    race, host, friend = race_on(ONE_KING)
    play_moves(host, ["draw", "28"])
    stopping.stop(friend, "resigned")
    assert outcome(race) == ("finished", 0, "resigned", ["won", "lost"])


def test_the_first_win_committed_takes_a_photo_finish():
    race, host, friend = race_on()
    *line, last = host.deal.line.split()
    host, friend = play_moves(host, line), play_moves(friend, line)
    earlier, committed_first = judged(host, last), judged(friend, last)
    assert store_move(committed_first)
    assert store_move(earlier)
    assert outcome(race) == ("finished", 1, "cleared", ["lost", "won"])
    assert set(Result.objects.values_list("outcome", flat=True)) == {"won"}


def test_the_seed_is_withheld_until_both_racers_have_ended():
    _, host, friend = race_on()
    assert load_game(win(host)).seed is None
    with pytest.raises(Refusal, match="still being played"):
        lookup.game_for(friend.user, host.public_id)
    assert load_game(win(friend)).seed == host.deal.seed


def test_a_move_that_lost_to_a_resignation_leaves_the_rest_of_the_batch_unharmed():
    _, host, friend = race_on()
    batch = [judged(host, "draw"), judged(friend, "draw"), judged(friend, "draw")]
    stopping.stop(host, "resigned")
    assert moves.store(batch) == [False, True, False]
    assert (host.moves.count(), friend.moves.count()) == (0, 1)


def test_a_move_after_the_deadline_is_not_stored_even_before_the_sweep():
    _, host, _ = race_on()
    with later(minutes=10, seconds=1):
        assert moves.store([judged(host, "draw")]) == [False]


def test_cancelled_is_final():
    race, host, friend = race_on()
    *line, last = host.deal.line.split()
    late = judged(play_moves(host, line), last)
    cancel(race)
    assert not store_move(late)
    assert not stopping.stop(friend, "resigned")
    with pytest.raises(Refusal, match="rematch"):
        commands.ask_rematch(race.pk, host.user_id, "test")
    assert outcome(race) == ("cancelled", None, "moderator", ["cancelled", "cancelled"])


def test_an_unused_lobby_expires():
    race = open_lobby(account("Host"))
    with later(minutes=61):
        with pytest.raises(Refusal, match="closed"):
            commands.join(race.pk, account("Late"))
        stopping.sweep()
    assert outcome(race) == ("cancelled", None, "expired", [])
    assert visibility.is_live(race.deal)


def test_a_games_cards_are_hidden_from_its_own_player_in_the_countdown():
    host, friend = account("Host"), account("Friend")
    race = open_lobby(host)
    commands.join(race.pk, friend)
    with time_machine.travel(timezone.now(), tick=False):
        get_ready(race, host, friend)
        with pytest.raises(Refusal, match="no such game"):
            lookup.game_for(host, Game.objects.get(user=host).public_id)


def test_par_alone_plays_on_after_the_pyramid_and_stopping_is_a_win():
    cards = "KC 6C 7C KD 6D 7D 6H 7H 6S 7S KH 5C 8C 5D 8D 5H 8H 5S 8S 4C 9C 4D 9D 4H 9H 4S 9S KS"
    line = [
        "27",
        "25+26",
        "23+24",
        "21+22",
        "19+20",
        "17+18",
        "15+16",
        "13+14",
        "11+12",
        "10",
        "8+9",
        "6+7",
        "4+5",
        "3",
        "1+2",
        "0",
    ]
    deck = deck_with(dict(enumerate(cards.split())) | {28: "AC", 29: "QC"})
    pool_deck(deck, "par")
    player = account("Alone")
    game = play_moves(
        start.start_solo(player, Rules.parse("par"), "test"), [*line, "draw", "28+29"]
    )
    assert game.status == "playing"
    stopping.stop(game, "resigned")
    assert (game.result.outcome, start.par_scores(player)) == ("won", [50 - 22])

    pool_deck(deck, "par")
    _, host, _ = started_race(player, account("Friend"), "par")
    assert play_moves(host, line).status == "won"
