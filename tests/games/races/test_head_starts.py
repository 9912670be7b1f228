"""The head start on offer after a rout, tried on pairs of the computer's levels."""

from collections import Counter
from datetime import timedelta
from random import Random

import pytest
from msgspec.structs import replace

from games.computer import playing
from games.computer.levels import LEVELS
from games.engine import Position, Rules, shuffle
from games.races import matches
from games.races.state import RACE_LIMIT
from games.races.terms import HeadStart, Terms
from games.solver import solve
from tests.games.races.test_state import NOW, at, lobby

PAIRS = [("novice", "steady"), ("gentle", "brisk"), ("casual", "swift"), ("steady", "master")]
DEALS, SITTINGS, RACES = 150, 60, 10


def begun(head_start=None):
    race = replace(lobby(2), terms=Terms(head_start=head_start)).join(101, "Friend", NOW)
    return race.start(NOW)


def raced(runs, head_start=None):
    """The race that two runs make. A run's times are from its own deal."""
    race = begun(head_start)
    events = [
        (race.at(seat).delay_ms + ms, seat, ms, cleared, status)
        for seat, run in enumerate(runs)
        for ms, cleared, status in [
            *((*point, None) for point in run["points"][1:-1]),
            (*run["points"][-1], "won" if run["status"] == "won" else None),
            (run["time_ms"], None, "stuck"),
        ]
    ]
    for race_ms, seat, ms, cleared, status in sorted(events, key=lambda event: event[0]):
        if race.is_decided or timedelta(milliseconds=race_ms) > RACE_LIMIT:
            break
        if cleared:
            race = race.advance(seat, race.at(seat).last_seq + 1, cleared, ms)
        race = race.end_game(seat, status, at(race_ms / 1000)) if status else race.settle()
    return race if race.is_decided else race.expire(race.ends_at).settle()


def even_run(seconds):
    points = [[cleared * seconds * 1000 // 28, cleared] for cleared in range(29)]
    return {"points": points, "status": "won", "time_ms": seconds * 1000}


def test_the_race_is_timed_from_its_start_and_a_game_from_its_deal():
    race = raced([even_run(70), even_run(50)], HeadStart(0, 30))
    assert (race.winner, race.at(0).time_ms) == (0, 70_000)
    race = raced([even_run(70), even_run(50)], HeadStart(0, 15))
    assert (race.winner, race.at(1).time_ms) == (1, 50_000)


def test_a_close_race_brings_no_offer_and_a_rout_one_for_the_loser():
    assert matches.offer(raced([even_run(60), even_run(66)])) is None
    offer = matches.offer(raced([even_run(60), even_run(120)]))
    assert offer.seat == 1
    assert 55 <= offer.seconds <= 75


def test_a_head_start_that_proves_too_long_is_shortened():
    offer = matches.offer(raced([even_run(60), even_run(70)], HeadStart(1, 45)))
    assert (offer.seat, offer.seconds < 45) == (1, True)


@pytest.fixture(scope="module")
def deals():
    random, rules = Random(1), Rules.parse("classic")
    shuffled = iter(lambda: Position.deal(shuffle(random.randbytes(32).hex(), 1), rules), None)
    winnable = (each for each in shuffled if solve(each).verdict == "winnable")
    return [next(winnable) for _ in range(DEALS)]


@pytest.mark.parametrize(("weaker", "stronger"), PAIRS)
def test_following_the_offers_brings_the_weaker_player_close_to_half(deals, weaker, stronger):
    random, wins = Random(2), Counter()
    runs = [
        [playing.play(deal, LEVELS[name], random) for name in (weaker, stronger)] for deal in deals
    ]
    level = sum(raced(pair).winner == 0 for pair in runs) / DEALS
    for _ in range(SITTINGS):
        head_start = None
        for pair in random.sample(runs, RACES):
            race = raced(pair, head_start)
            wins[race.winner] += 1
            if offer := matches.offer(race):
                head_start = offer if offer.seconds else None
    assert level < 0.25
    assert 0.35 <= wins[0] / wins.total() <= 0.5
