import datetime as dt

import msgspec
import pytest
from django.utils import timezone

from core.refusals import Refusal
from games import stopping
from games.live.snapshots import RoomSnapshot
from games.races import commands, rounds, store, timetable
from games.races.seat import SeatState
from games.races.state import DealState
from games.races.view import race_view
from tests.factories import account, client_of, pool_deal, started_race, win


def plain(view):
    return msgspec.json.decode(msgspec.json.encode(view))


def club_of_200():
    """In mid-round. Seat N has cleared N // 8 cards, and brings 199 - N points."""
    now = timezone.now() - dt.timedelta(minutes=1)
    seats = [SeatState(0, 1 + n, f"P{n}", sockets=1, earlier_points=199 - n) for n in range(200)]
    race = timetable.lobby(DealState(1, "classic", "", ""), seats, 3, now, now)
    race = rounds.deal_to(race, timetable.players_here(race), now)
    for number in range(200):
        race = race.advance(number, 1, number // 8, 1000 - number)
    return race


def test_a_large_room_sends_each_player_the_leaders_and_their_neighbours():
    race = club_of_200()
    view = race_view(race, 101, "", timezone.now())
    shown = {each["seat"]: (each["place_now"], each["overall_place"]) for each in view["players"]}
    assert list(shown) == [*range(5), *range(98, 103), *range(195, 200)]
    assert (shown[100], shown[199], view["room"]["dealt"]) == ((100, 101), (1, 200), 200)
    assert plain(RoomSnapshot(race, {}).view_for(101, "")) == plain(view)
    assert len(race_view(race, None, "", timezone.now())["players"]) == 80


def test_a_large_lobby_lists_those_who_are_there_first():
    seats = [SeatState(0, 1 + n, f"P{n}", sockets=int(n in (3, 58))) for n in range(59)]
    now = timezone.now()
    view = race_view(
        timetable.lobby(DealState(1, "classic", "", ""), seats, 3, now, now), None, "", now
    )
    shown = {each["seat"] for each in view["players"]}
    assert (len(shown), shown >= {3, 58}) == (40, True)


def test_a_host_finishes_a_room_for_good_once_a_round_is_won(scenario):
    host, friend, third, late = map(account, ["Host", "Friend", "Third", "Late"])
    pool_deal()
    race, own, theirs, _ = started_race(host, friend, others=[third])

    def finish(player):
        return store.change(race.pk, lambda race, now: rounds.finish(race, player.pk, now))

    with pytest.raises(Refusal, match="once this round is won"):
        finish(host)
    win(theirs)
    stopping.stop(own, "resigned")
    with pytest.raises(Refusal, match="Only the host"):
        finish(friend)
    assert finish(host) == finish(host)
    assert client_of(late).get(f"/api/v1/races/{race.code}").json()["room"]["finished"]
    for refused in (
        lambda: commands.ask_rematch(race.pk, host.pk, "test"),
        lambda: commands.join(race.pk, late),
    ):
        with pytest.raises(Refusal):
            refused()
    assert "Back to your room" not in client_of(friend).get("/").text
    sheet = client_of(host).get(f"/races/{race.code}/results.csv").text
    assert sheet.split()[1:] == ["1,Friend,2,1", "2,Third,1,0", "3,Host,0,0"]
