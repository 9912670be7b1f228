"""The pure transitions and the ranking, at any number of seats."""

import datetime as dt
from contextlib import suppress
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.refusals import Refusal
from games.races import leaving, rematches
from games.races.ranking import standing
from games.races.seat import SeatState
from games.races.state import COUNTDOWN, LOBBY_LIMIT, RACE_LIMIT, DealState, RaceState
from games.races.view import version_of

NOW = dt.datetime(2026, 9, 17, 12, tzinfo=dt.UTC)
DEAL = DealState(1, "classic", "", "")


def lobby(capacity):
    return RaceState(
        DEAL,
        (SeatState(0, 100, "Host"),),
        "CODE",
        NOW + LOBBY_LIMIT,
        capacity,
        kind="room" if capacity > 2 else "duel",
    )


def started(capacity):
    race = lobby(capacity)
    for user_id in range(100, 100 + capacity):
        race = race.join(user_id, "Player", NOW).set_ready(user_id, True, NOW)
    return race


def at(seconds):
    return NOW + COUNTDOWN + dt.timedelta(seconds=seconds)


def reach(race, seat, cleared, seconds):
    return race.advance(seat, race.at(seat).last_seq + 1, cleared, seconds * 1000).settle()


def end(race, seat, status, cleared, seconds):
    moved = race.advance(seat, race.at(seat).last_seq + 1, cleared, seconds * 1000)
    return moved.end_game(seat, status, at(seconds))


def test_stuck_player_is_placed_once_all_who_still_play_have_passed():
    race = reach(end(started(3), 2, "stuck", 24, 10), 0, 26, 11)
    assert race.places() == (None, None, None)
    assert reach(race, 1, 25, 12).places() == (None, None, 3)


def test_stuck_player_who_is_behind_loses_at_once():
    race = end(reach(started(2), 1, 27, 5), 0, "stuck", 24, 10)
    assert (race.winner, race.reason, race.closed) == (1, "more_cards", "")
    assert race.end_game(1, "resigned", at(11)).winner == 1
    assert end(race, 1, "won", 28, 11).reason == "cleared"


def test_giving_up_after_a_move_that_is_not_settled_yet_costs_nothing():
    race = end(started(2), 0, "stuck", 24, 10).advance(1, 1, 25, 11_000)
    assert race.end_game(1, "resigned", at(12)).places() == (2, 1)


def test_cleared_then_cards_then_first_to_the_count_then_the_latest_to_give_up():
    race = started(8)
    for seat, status, cleared, seconds in [
        (0, "resigned", 27, 1),
        (1, "resigned", 0, 2),
        (2, "stuck", 20, 3),
        (3, "won", 28, 4),
        (4, "stuck", 20, 5),
        (5, "won", 28, 6),
    ]:
        race = end(race, seat, status, cleared, seconds)
    race = race.expire(at(0) + RACE_LIMIT)
    assert race.places() == (8, 7, 3, 1, 4, 2, 5, 5)
    assert (race.winner, race.reason, race.closed) == (3, "cleared", "finished")


def test_a_freed_seat_is_the_next_one_taken():
    race = lobby(4).join(101, "A", NOW).join(102, "B", NOW).leave(101, NOW).join(103, "C", NOW)
    assert [(seat.number, seat.user_id) for seat in race.seats] == [(0, 100), (1, 103), (2, 102)]


def test_a_rematch_needs_everyone_and_carries_the_series():
    race = end(started(2), 1, "won", 28, 9)
    for user_id in (100, 101):
        assert not race.is_rematch_due
        race = race.offer_rematch(user_id)
    assert race.is_rematch_due
    race, rematch = rematches.start_next(race, "NEXT", DEAL, at(20))
    assert (race.closed, race.rematch, race.is_rematch_due) == ("finished", "NEXT", False)
    assert [seat.earlier_wins for seat in rematch.seats] == [0, 1]
    assert all(seat.is_playing for seat in rematch.seats)


ACTS = st.lists(
    st.tuples(
        st.sampled_from(["move", "move", "move", "won", "stuck", "resigned", "remove"]),
        st.integers(0, 39),
        st.integers(0, 2),
    ),
    max_size=60,
)


@settings(deadline=None, derandomize=True)
@given(st.one_of(st.integers(2, 5), st.integers(6, 40)), ACTS)
def test_every_race_ends_in_one_ranking_and_no_place_ever_changes(capacity, acts):
    states = [started(capacity)]
    for seconds, (act, who, cards) in enumerate(acts, 1):
        race = states[-1]
        seat = race.at(who % capacity)
        if act == "remove":
            states.append(leaving.remove_player(race, seat.user_id, at(seconds)))
        elif seat.is_playing and act == "move":
            states.append(reach(race, seat.number, min(27, seat.cleared + cards), seconds))
        elif seat.is_playing:
            states.append(
                end(race, seat.number, act, 28 if act == "won" else seat.cleared, seconds)
            )
    last = states[-1].expire(at(0) + RACE_LIMIT)

    places = last.places()
    assert last.closed == "finished"
    assert all(place == 1 + sum(other < place for other in places) for place in places)
    assert last.winner == (places.index(1) if places.count(1) == 1 else None)
    for race in states:
        assert race.settle() == race
        assert all(now in (None, final) for now, final in zip(race.places(), places, strict=True))
        assert race.winner in (None, last.winner)
    versions = [version_of(race, at(0)) for race in states]
    assert versions == sorted(versions)
    stayed = [seat for seat in last.seats if seat.status != "resigned"]
    for one, other in permutations(stayed, 2):
        assert (standing(one) < standing(other)) == (one.place < other.place)


@settings(deadline=None, derandomize=True)
@given(
    st.integers(2, 5),
    st.lists(st.tuples(st.sampled_from("jjjrrrulf"), st.integers(100, 105)), max_size=40),
)
def test_a_lobby_never_seats_anyone_twice_and_starts_only_full_and_ready(capacity, acts):
    race = lobby(capacity)
    for act, who in acts:
        with suppress(Refusal):
            match act:
                case "j":
                    race = race.join(who, "Player", NOW)
                case "r" | "u":
                    race = race.set_ready(who, act == "r", NOW)
                case "l":
                    race = race.leave(who, NOW)
                case "f":
                    race = race.free_seats(who, NOW)
        numbers = [seat.number for seat in race.seats]
        assert numbers == sorted(set(numbers) & set(range(capacity)))
        assert len({seat.user_id for seat in race.seats}) == len(numbers)
        assert race.at(0).user_id == 100
        assert bool(race.starts_at) == (sum(seat.ready for seat in race.seats) == capacity)


def test_cancelled_is_final():
    race = end(started(2), 0, "won", 28, 9).cancel("moderator", at(10))
    assert race.end_game(1, "won", at(11)).expire(at(0) + RACE_LIMIT) == race
    assert (race.winner, race.places()) == (None, (None, None))
    with pytest.raises(Refusal, match="rematch"):
        race.offer_rematch(100)
