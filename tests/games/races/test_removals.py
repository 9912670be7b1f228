"""A host's word sticks, can be taken back, and costs nobody else their seat."""

from functools import partial

import msgspec
import pytest
from django.core.management import call_command

from accounts.players import create_guest
from core.refusals import Refusal
from games import stopping
from games.live import messages, presence, requests
from games.models import Game, Presence, Race
from games.races import commands, loading, store
from pyramid_site.workflows.players import merge
from tests.factories import account, client_of, open_lobby, pool_deal, skip_countdown, win


class Room:
    def __init__(self, scenario, *nicknames, seats=6):
        self.scenario, self.host = scenario, account("Teacher")
        pool_deal()
        self.first = open_lobby(self.host, capacity=seats)
        self.connect(self.host)
        self.players = [self.join(nickname) for nickname in nicknames]

    @property
    def race(self):
        return Race.objects.get(pk=self.first.pk).current_round()

    def join(self, nickname, player=None):
        player = player or create_guest()
        commands.join(self.race.pk, player, nickname)
        self.connect(player)
        return player

    def connect(self, player):
        presence.arrive(Presence(f"s{player.pk}", "web", "", True, user=player, race=self.race))

    def step_out(self, player, seconds):
        presence.depart(f"s{player.pk}")
        self.scenario.wait(seconds=seconds)
        stopping.sweep()

    def send(self, player, **message):
        parsed = messages.parse(msgspec.json.encode(message).decode())
        store.change(self.race.pk, partial(requests.apply, parsed, player.pk))

    def seat(self, player):
        return loading.load(self.race.pk).member(player.pk).number

    def play(self, winner):
        if self.race.starts_at:
            pool_deal()
            commands.ask_rematch(self.race.pk, self.host.pk, "test")
        else:
            self.send(self.host, type="start")
        skip_countdown(self.race)
        games = Game.objects.in_full().filter(seat__race=self.race)
        won = win(games.get(user=winner))
        self.scenario.wait(seconds=1)
        self.send(self.host, type="end_round")
        return won

    def view(self):
        return client_of(self.host).get(f"/api/v1/races/{self.race.code}").json()

    def points(self):
        view = self.view()
        shown = (each for each in view["players"] + view["waiting"] if each["points"])
        return {each["nickname"] or each["name"]: each["points"] for each in shown}


def refusal(action, *arguments, **keywords):
    with pytest.raises(Refusal) as caught:
        action(*arguments, **keywords)
    return caught.value


def test_removed_winner_has_no_name_place_or_points_whatever_they_sign_up_as(scenario):
    room = Room(scenario, "Rascal", "Bo")
    rascal, bo = room.players
    room.play(rascal)
    room.send(room.host, type="remove", seat=room.seat(rascal))
    merge(rascal.pk, account("Ruder"), is_new=True)
    view, host = room.view(), client_of(room.host)
    assert (view["winner"], len(view["players"]), room.points()) == (None, 2, {})
    review = f"/games/{bo.games.get().public_id}/review"
    for path in (f"/races/{room.race.code}?screen", f"/api/v1/races/{room.race.code}", review):
        assert not any(name in host.get(path).text for name in ("Rascal", "Ruder"))


def test_removed_nickname_is_refused_to_a_new_guest_until_the_removal_is_undone(scenario):
    room = Room(scenario, "Rascal", "Bo")
    rascal, bo = room.players
    room.play(rascal)
    room.send(room.host, type="remove", seat=room.seat(rascal))
    assert refusal(room.join, "RascaI").code == "bad_name"
    room.play(bo)

    path, host = f"/api/v1/races/{room.first.code}", client_of(room.host)
    assert client_of(bo).get(f"{path}/removals").status_code == 403
    [removal] = host.get(f"{path}/removals").json()["removals"]
    assert removal["name"] == "Rascal"
    undo = (f"{path}/readmit", {"removal": removal["id"]}, "application/json")
    assert client_of(bo).post(*undo).status_code == 403
    assert [host.post(*undo).json() for _ in range(2)] == [{"removals": []}] * 2
    room.join(None, rascal)
    assert room.points() == {"Rascal": 2, "Bo": 1}
    call_command("audit")


def test_stand_in_can_only_start_rounds_and_the_host_keeps_a_seat_in_a_full_room(scenario):
    room = Room(scenario, "Al", "Bo", seats=3)
    al, bo = room.players
    room.step_out(room.host, 61)
    assert room.view()["host"] == room.seat(al)
    assert refusal(room.join, "Cy").code == "full"
    for message in (
        {"type": "remove", "seat": room.seat(bo)},
        {"type": "configure", "locked": True},
    ):
        assert refusal(room.send, al, **message).code == "not_host"
    room.send(al, type="start")
    assert refusal(room.send, al, type="end_round").code == "not_host"
    room.connect(room.host)
    assert room.view()["host"] == 0


def test_points_wait_for_one_who_lost_their_seat_in_a_full_room(scenario):
    room = Room(scenario, "Al", "Bo", seats=3)
    al, bo = room.players
    room.play(al)
    room.step_out(al, 61)
    cy = room.join("Cy")
    room.play(bo)
    assert loading.load(room.race.pk).member(al.pk) is None
    room.send(cy, type="leave")
    room.join(None, al)
    assert room.points() == {"Al": 2, "Bo": 2}
    call_command("audit")


def test_host_gives_a_seat_back_to_one_who_changed_browser(scenario):
    room = Room(scenario, "Al", "Bo")
    al, bo = room.players
    room.play(al)
    give = {"type": "give_seat", "seat": room.seat(al)}
    assert refusal(room.send, room.host, **give, to=room.seat(bo)).code == "wrong_phase"
    room.step_out(al, 5)
    assert "ask the host" in refusal(room.join, "Al").message
    again = room.join("Al again")
    assert refusal(room.send, bo, **give, to=room.seat(bo)).code == "not_host"
    for _ in range(2):
        room.send(room.host, **give, to=room.seat(again))
    assert room.points() == {"Al": 2}
    room.play(again)
    assert room.points() == {"Al": 4}
    call_command("audit")


def test_guest_who_signs_up_as_anothers_nickname_is_told_apart(scenario):
    room = Room(scenario, "Alice", None)
    merge(room.players[1].pk, account("Alice"), is_new=True)
    assert [each["nickname"] for each in room.view()["players"]] == [None, "Alice", "Alice 2"]
