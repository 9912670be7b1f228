"""A room's pure transitions."""

import datetime as dt
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.refusals import Refusal
from games.races import leaving, members, nicknames, rounds
from games.races.seat import SeatState
from games.races.view import race_view
from tests.games.races.test_state import DEAL, NOW, at, end, lobby, reach

HOST = 100


def join(race, user_id, now=NOW, sockets=1):
    player = SeatState(0, user_id, f"Player {user_id}", sockets=sockets)
    return leaving.note_presence(members.join(race, player, now), now)


def connect(race, user_id, now, sockets=1):
    return leaving.catch_up(race.with_seat(race.member(user_id).number, sockets=sockets), now)


def room(players, capacity=40):
    race = connect(lobby(capacity), HOST, NOW)
    for user_id in range(HOST + 1, HOST + players):
        race = join(race, user_id)
    return race


def playing(players, capacity=40):
    return rounds.start(room(players, capacity), HOST, NOW)


def next_round(race, now):
    assert rounds.is_next_due(race, race.numbered(race.room.host).user_id)
    following = rounds.start_next(race, "NEXT", DEAL, now)[1]
    for seat in following.members:  # As sockets that follow do.
        following = following.with_seat(seat.number, sockets=race.member(seat.user_id).sockets)
    return leaving.note_presence(following, now)


def shown(race, key="players"):
    return race_view(race, None, "", at(0))[key]


def refusal(transition, *arguments, **options):
    with pytest.raises(Refusal) as refused:
        transition(*arguments, **options)
    return refused.value.code


def test_only_the_host_starts_and_needs_two_players_who_need_not_be_ready():
    assert refusal(rounds.start, room(1), HOST, NOW) == "too_few"
    assert refusal(rounds.start, members.sit_out(room(2), HOST, True), HOST, NOW) == "too_few"
    assert refusal(rounds.start, room(3), 101, NOW) == "not_host"
    assert refusal(rounds.start, room(3), 999, NOW) == "not_seated"
    assert refusal(rounds.start, lobby(2).join(101, "A", NOW), HOST, NOW) == "wrong_phase"
    race = rounds.start(join(room(2), 102, sockets=0), HOST, NOW)
    assert [seat.is_playing for seat in race.seats] == [True] * 3
    assert rounds.start(race, HOST, NOW) == race


def test_adding_seats_makes_a_duel_a_room_unless_it_is_rated_or_under_way():
    duel = lobby(2).join(101, "A", NOW)
    assert rounds.configure(duel, HOST, NOW, seats=5).is_room
    assert refusal(rounds.configure, duel, 101, NOW, seats=5) == "not_host"
    assert refusal(rounds.configure, duel, HOST, NOW, locked=True) == "wrong_phase"
    assert refusal(rounds.configure, duel.start(NOW), HOST, NOW, seats=5) == "wrong_phase"
    rated = type(duel)(DEAL, duel.seats, "CODE", duel.lobby_until, kind="matched", rated_round=1)
    assert refusal(rounds.configure, rated, HOST, NOW, seats=5) == "not_host"
    assert nicknames.give(rated, HOST, "Nick") == rated
    assert refusal(rounds.configure, room(5), HOST, NOW, seats=4) == "full"


def test_the_first_clear_starts_a_countdown_that_the_host_can_set_or_cut_short():
    race = end(reach(playing(4), 2, 9, 20), 1, "won", 28, 30)
    assert race.ends_at == at(150)
    assert end(race, 0, "won", 28, 40).ends_at == at(150)
    assert rounds.configure(race, HOST, at(35), grace_s=300).ends_at == at(330)
    for cut in (rounds.end(race, HOST, at(50)), rounds.configure(race, HOST, at(50), grace_s=10)):
        assert (cut.closed, cut.places(), cut.at(2).time_ms) == ("finished", (3, 1, 2, 3), 50_000)
    assert [each["points"] for each in shown(race.expire(at(150)))] == [0, 3, 2, 0]
    assert rounds.end(playing(3), HOST, at(10)).ends_at == at(40)


def test_a_latecomer_plays_the_next_round_and_the_absent_keep_their_points_for_later():
    race = nicknames.give(join(playing(3), 103, at(5), sockets=0), 103, "Late")
    assert ([each["seat"] for each in shown(race, "waiting")], len(race.seats)) == ([3], 3)
    assert refusal(rounds.is_next_due, race, HOST) == "wrong_phase"
    race = connect(end(race, 2, "won", 28, 30), 102, at(31), sockets=0)
    assert refusal(rounds.is_next_due, race, 101) == "not_host"

    second = connect(next_round(race, at(32)), 103, at(33))
    assert [(seat.number, seat.nickname) for seat in second.seats] == [
        (0, ""),
        (1, ""),
        (3, "Late"),
    ]
    assert (second.room.round, second.room.code, shown(second, "series")[2]) == (2, "CODE", 1)
    second = connect(second.end_game(0, "won", at(60)), 102, at(61))
    assert [seat.earlier_points for seat in next_round(second, at(62)).seats] == [2, 0, 2, 0]


def test_a_newcomer_to_a_full_room_takes_the_seat_of_someone_who_has_gone():
    race = playing(3, capacity=3)
    assert refusal(join, race, 103, at(1)) == "full"
    race = end(join(members.leave(race, 101, at(2)), 103, at(3)), 0, "won", 28, 9)
    assert [(s.number, s.user_id) for s in next_round(race, at(10)).members] == [
        (0, 100),
        (1, 103),
        (2, 102),
    ]


def test_a_locked_room_takes_back_its_own_and_the_removed_never_return():
    race = rounds.configure(playing(4), HOST, at(1), locked=True)
    assert refusal(join, race, 104, at(2)) == "locked"
    assert join(race, 101, at(2)) == race
    assert refusal(members.remove, race, 101, 2, at(3)) == "not_host"
    assert refusal(members.remove, race, HOST, 0, at(3)) == "not_host"
    race = members.remove(nicknames.give(race, 102, "Rude"), HOST, 2, at(3))
    assert (race.at(2).status, shown(race)[2]["nickname"]) == ("resigned", None)
    race = next_round(
        end(rounds.configure(race, HOST, at(4), locked=False), 0, "won", 28, 9), at(10)
    )
    assert (race.member(102), refusal(join, race, 102, at(11))) == (None, "removed")


def test_the_room_passes_on_and_returns_to_a_host_who_only_lost_their_connection():
    away = connect(connect(room(3), 101, NOW, sockets=0), HOST, NOW, sockets=0)
    due = NOW + members.HOST_ABSENCE_LIMIT
    assert (away.room.host, leaving.next_due(away)) == (0, due)
    passed = leaving.catch_up(away, due)
    assert (passed.room.host, leaving.next_due(passed)) == (2, None)
    assert refusal(members.remove, passed, 102, 0, due) == "not_host"
    assert connect(passed, HOST, due).room.host == 0
    assert join(members.leave(room(3), HOST, NOW), HOST).room.host == 1
    assert members.leave(room(1), HOST, NOW).closed == "cancelled"


def test_a_minute_away_abandons_a_game_but_not_while_the_whole_room_is_away():
    race = connect(reach(playing(3), 1, 20, 5), 101, at(10), sockets=0)
    assert leaving.catch_up(race, at(69)).places() == (None, None, None)
    assert leaving.catch_up(race, at(70)).places() == (None, 3, None)
    for user_id in (100, 102):
        race = connect(race, user_id, at(11), sockets=0)
    assert leaving.catch_up(race, at(500)) == race


def test_a_nickname_is_tidied_and_cannot_pass_for_another_in_the_room(db):
    assert nicknames.clean("\u200e  Mary   O`Hara\n") == "Mary O'Hara"
    for typed in ("x", "<b>bold</b>", "A" * 21, "Moderat0r"):
        assert refusal(nicknames.clean, typed) == "bad_name"
    race = nicknames.give(room(3), 101, "Bill")
    for taken in ("biII", "Host"):
        assert refusal(nicknames.give, race, 102, taken) == "name_taken"
    race = nicknames.give(members.leave(rounds.start(race, HOST, NOW), 101, at(1)), 102, "Bill")
    assert refusal(nicknames.give, join(race, 101, at(2)), 101, "Bill") == "name_taken"


def test_a_room_that_everyone_has_left_does_not_stay_locked():
    race = rounds.configure(playing(2), HOST, at(1), locked=True)
    race = members.leave(race, HOST, at(2))
    assert refusal(join, race, HOST, at(3)) == "locked"
    race = join(members.leave(race, 101, at(4)), HOST, at(5))
    assert (race.room.locked, race.room.host) == (False, 0)


def act(race, name, who, now):
    seat, host = race.member(who), race.numbered(race.room.host).user_id
    match name:
        case "join":
            return join(race, who, now, sockets=who % 2)
        case "start":
            return rounds.start(race, host, now)
        case "end":
            return rounds.end(race, host, now)
        case "next" if rounds.is_next_due(race, host):
            return next_round(race, now)
        case "connect" | "drop" if seat:
            return connect(race, who, now, sockets=int(name == "connect"))
        case "leave":
            return leaving.remove_player(race, who, now)
        case "remove" if seat:
            return members.remove(race, host, seat.number, now)
        case "sit":
            return members.sit_out(race, who, not (seat and seat.sits_out))
        case "won" | "stuck" | "resigned" if seat and race.has_started(now) and seat.is_playing:
            return race.end_game(seat.number, name, now)
    return race


NAMES = (
    *("join", "join", "join", "start", "next", "next", "end", "connect", "connect", "drop"),
    *("leave", "remove", "sit", "won", "won", "stuck", "resigned"),
)
STEP = st.tuples(st.sampled_from(NAMES), st.integers(100, 106), st.sampled_from([1, 4, 4, 35, 70]))


@settings(deadline=None, derandomize=True)
@given(st.integers(3, 6), st.lists(STEP, min_size=30, max_size=60))
def test_whatever_people_do_a_room_has_a_host_its_seats_and_nothing_overdue(capacity, steps):
    race, now = room(3, capacity), NOW
    for name, who, seconds in steps:
        now += dt.timedelta(seconds=seconds)
        before = race = leaving.sweep(race, now, NOW)
        with suppress(Refusal):
            race = leaving.sweep(act(race, name, who, now), now, NOW)
        if race.closed == "cancelled":
            return
        everyone, host = race.members, race.numbered(race.room.host)
        assert len({s.number for s in everyone}) == len({s.user_id for s in everyone})
        assert len({s.number for s in everyone}) == len(everyone) <= 2 * capacity
        assert all(seat.number < capacity for seat in race.seats)
        assert not host.left or all(seat.left for seat in everyone)
        assert not any(s.user_id in race.room.removed and not s.left for s in everyone)
        assert (leaving.next_due(race) or at(10**6)) > now
        if race.room.round > before.room.round:
            assert len(race.seats) >= 2
            assert all(before.member(seat.user_id).is_here for seat in race.seats)
        elif before.starts_at:
            pairs = zip(before.places(), race.places(), strict=True)
            assert all(was in (None, place) for was, place in pairs)
