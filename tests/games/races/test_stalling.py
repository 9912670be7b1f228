"""Nobody gains by leaving or stalling. These are transitions, on a clock of whole seconds."""

import datetime as dt
from random import Random

import pytest

from games.races import leaving, stalling
from games.races.seat import SeatState
from games.races.state import COUNTDOWN, DealState, RaceState

START = dt.datetime(2026, 9, 17, tzinfo=dt.UTC)
# By when the server notices a network that has died silently.
SILENCE = 13


class Race:
    def __init__(self, players=2):
        seats = tuple(SeatState(n, n + 1, f"P{n}", sockets=1) for n in range(players))
        kind = "duel" if players == 2 else "room"
        lobby = RaceState(DealState(1, "classic", "", ""), seats, "", START, players, kind=kind)
        self.state, self.second, self.up_since = lobby.start(START - COUNTDOWN), 0, START

    @property
    def now(self):
        return START + dt.timedelta(seconds=self.second)

    def wait(self, seconds):
        """The sweep looks only at a race that is due."""
        for _ in range(seconds):
            self.second += 1
            due = leaving.next_due(self.state)
            if self.state.is_overdue(self.now) or (due and due <= self.now):
                self.state = leaving.sweep(self.state, self.now, self.up_since)
        return self.state

    def move(self, seat, cards=0):
        own = self.state.at(seat)
        moved = self.state.advance(seat, own.last_seq + 1, own.cleared + cards, 1000 * self.second)
        self.state = moved.settle()

    def end(self, seat, status="stuck"):
        self.state = self.state.end_game(seat, status, self.now)
        return self.state

    def sockets(self, seat, count):
        self.state = leaving.catch_up(self.state.with_seat(seat, sockets=count), self.now)
        return self.state


def led_by(seat, players=2):
    race = Race(players)
    race.wait(5)
    for each in range(players):
        race.move(each, 10 if each == seat else 4 - each)
    return race


@pytest.mark.parametrize("status", ["stuck", "resigned"])
def test_leader_who_leaves_does_not_win(status):
    race = led_by(0)
    race.sockets(0, 0)
    race.wait(20)
    assert race.end(1, status).winner is None
    assert race.wait(39).winner is None
    after = race.wait(1)
    assert (after.winner, after.reason, after.closed) == (1, "abandoned", "finished")
    assert leaving.claim(after, 2, race.now) == after


def test_leader_who_comes_back_in_time_wins():
    race = led_by(0)
    race.sockets(0, 0)
    race.end(1)
    race.wait(59)
    assert (race.sockets(0, 1).winner, race.state.reason) == (0, "more_cards")


def test_leader_who_is_away_when_time_runs_out_loses():
    race = led_by(0)
    race.sockets(0, 0)
    assert (race.wait(600).winner, race.state.reason) == (1, "abandoned")


def test_leader_who_comes_back_just_after_the_time_ran_out_has_lost():
    race = led_by(0)
    race.wait(590)
    race.sockets(0, 0)
    race.second += 6
    assert race.sockets(0, 1).winner == 1


def test_nobody_wins_a_race_that_both_have_left():
    race = led_by(0)
    race.sockets(0, 0)
    race.sockets(1, 0)
    assert (race.wait(600).winner, race.state.closed) == (None, "cancelled")


def test_leader_who_leaves_a_room_does_not_win_it():
    race = led_by(0, players=3)
    race.sockets(0, 0)
    race.end(1)
    race.end(2)
    assert race.wait(60).places() == (3, 1, 2)


@pytest.mark.parametrize("players", [2, 3])
def test_idle_player_is_warned_after_a_minute_and_loses_after_two(players):
    race = led_by(0, players)
    race.wait(200)  # Nobody is waiting yet.
    race.end(0)
    assert race.wait(59).at(1).idle_since is None
    assert race.wait(1).at(1).idle_since == race.now - stalling.IDLE_WARNING
    assert race.wait(59).winner is None
    assert (race.wait(1).winner, race.state.closed) == (0, "finished")


def test_any_move_gives_an_idle_player_their_time_again():
    race = led_by(0)
    race.end(0)
    race.wait(119)
    race.move(1)
    assert stalling.idle_since(race.state, race.state.at(1)) is None
    assert race.wait(119).winner is None
    assert race.wait(1).reason == "abandoned"


def test_idle_loser_does_not_keep_the_deal_from_review():
    race = led_by(0)
    race.end(0, "won")
    assert (race.wait(120).at(1).status, race.state.reason) == ("expired", "cleared")


@pytest.mark.parametrize(("sockets", "limit"), [(0, 60), (1, 120)])
def test_time_for_which_the_site_was_down_is_left_out(sockets, limit):
    race = led_by(0)
    race.end(0)
    race.sockets(1, sockets)
    race.second += 200
    race.up_since = race.now
    assert race.wait(limit - 1).winner is None
    assert race.wait(1).winner == 0


def play_out(seed, players, leaves_at):
    """Seat 0 stops playing at some time. It leaves then, or stays with its tab open or hidden."""
    random, race = Random(seed), Race(players)
    stops_at, notice = random.randrange(5, 200), random.choice([0, SILENCE])
    habits = [random.choice(["plays", "plays", "idles", "leaves"]) for _ in range(players)]
    quits_at = [stops_at, *(random.randrange(5, 300) for _ in range(players - 1))]
    last_active = [0] * players
    while not race.state.closed:
        before = race.state
        race.wait(1)
        for seat in range(players):
            # Drawn whatever happens, so that the two runs of a seed differ only by the leaving.
            moves, cards, luck = random.random() < 0.2, random.choice([0, 0, 1]), random.random()
            has_quit = race.second >= quits_at[seat] and (seat == 0 or habits[seat] != "plays")
            leaves = leaves_at if seat == 0 else habits[seat] == "leaves"
            if leaves and race.second == quits_at[seat] + notice:
                race.sockets(seat, 0)
            elif moves and not has_quit and race.state.at(seat).is_playing:
                race.move(seat, cards)
                last_active[seat] = race.second
                if luck < 0.04:
                    race.end(seat, "won" if luck < 0.01 else "stuck" if luck < 0.03 else "resigned")
        state = race.state
        if before.winner is None and state.winner is not None and not state.is_room:
            winner = state.at(state.winner)
            assert not (winner.is_away and winner.status in ("playing", "expired")), state
        ends = [seat.time_ms // 1000 for seat in state.seats if seat.time_ms is not None]
        is_watched = not state.is_room or any(seat.sockets for seat in state.seats)
        for seat in (seat for seat in state.seats if seat.is_playing and ends and is_watched):
            assert race.second - max(min(ends), last_active[seat.number]) <= 120, state
    return race.state


@pytest.mark.parametrize("players", [2, 4])
def test_leaving_never_does_better_than_staying_and_nobody_waits_over_two_minutes(players):
    worse = 0
    for seed in range(120 // players):
        left, stayed = (play_out(seed, players, leaves) for leaves in (True, False))
        # A duel that is called off is better than a loss, and worse than a win.
        places = [race.at(0).place or 1.5 for race in (left, stayed)]
        assert places[0] >= places[1], (seed, left, stayed)
        worse += places[0] > places[1]
    assert worse
