"""The seeded state machine, in rooms."""

import datetime as dt
from collections import Counter
from contextlib import suppress
from itertools import count

import pytest
from django.core.management import call_command
from django.utils import timezone

from accounts.models import User
from accounts.players import create_guest
from core.refusals import Refusal
from games.live import messages, requests
from games.models import Game, Presence, Race
from games.races import commands, loading, store
from games.solver import dealing
from tests.factories import account, open_lobby
from tests.games.races.test_comings_and_goings import NUMBERS, World, race_ids
from tests.playing import assert_summaries_equal_a_rebuild

STEPS = 200
WEIGHTS = {
    **{"arrive": 4, "connect": 5, "disconnect": 2, "move": 4, "win": 2, "resign": 1, "wait": 7},
    **{"ban": 0.3, "delete": 0.3, "merge": 0.6, "leave": 0.6, "sit_out": 0.7, "rejoin": 1},
    **{"start": 3, "next_round": 4, "end_round": 1, "remove": 0.6, "configure": 1},
}
BY_HOST = ("start", "next_round", "end_round", "remove", "configure")


class RoomWorld(World):
    def step(self):
        race = loading.load(Race.objects.latest("pk").pk)
        if race.closed == "cancelled":
            return self.meet(race, None)
        [act] = self.random.choices(list(WEIGHTS), WEIGHTS.values())
        seat = race.numbered(race.room.host) if act in BY_HOST else self.random.choice(race.members)
        with suppress(Refusal):
            getattr(self, act)(race, seat)
        return self.look()

    def look(self):
        for row in Race.objects.order_by("-pk")[:2]:
            race = loading.load(row.pk)
            for seat in race.seats:
                if seat.place or seat.id in self.outcomes:
                    assert self.outcomes.setdefault(seat.id, seat.place) == seat.place
            assert not race.due_at or race.due_at > timezone.now() - dt.timedelta(hours=2)

    def meet(self, race, seat):
        lobby = loading.load(open_lobby(create_guest(), capacity=5).pk)
        self.connect(lobby, lobby.seats[0])

    def arrive(self, race, seat):
        player = create_guest() if self.random.random() < 0.6 else account(f"Player{next(NUMBERS)}")
        joined = commands.join(race.room_id, player, f"Nick {next(NUMBERS)}")
        self.connect(joined, joined.member(player.pk))

    def rejoin(self, race, seat):
        if not seat.is_gone:
            commands.join(race.room_id, User.objects.get(pk=seat.user_id))

    def resign(self, race, seat):
        if seat.status:
            super().resign(race, seat)

    def send(self, race, seat, message):
        stored = store.change(
            race.id, lambda race, now: requests.apply(message, seat.user_id, race, now)
        )
        assert stored.members == loading.load(race.id).members

    def start(self, race, seat):
        self.send(race, seat, messages.Start())

    def next_round(self, race, seat):
        self.offer(race, seat)

    def end_round(self, race, seat):
        self.send(race, seat, messages.EndRound())

    def leave(self, race, seat):
        self.send(race, seat, messages.Leave())

    def sit_out(self, race, seat):
        self.send(race, seat, messages.SitOut(not seat.sits_out))

    def remove(self, race, seat):
        self.send(race, seat, messages.Remove(self.random.choice(race.members).number))

    def configure(self, race, seat):
        locked, grace_s = self.random.random() < 0.2, self.random.choice([5, 120])
        self.send(race, seat, messages.Configure(self.random.randint(4, 7), locked, grace_s))


@pytest.mark.django_db
def test_every_round_ends_in_places_and_points_that_the_audit_bears_out(time_machine, monkeypatch):
    seeds = count()
    monkeypatch.setattr(dealing, "new_seed", lambda: f"{next(seeds):064x}")
    time_machine.move_to(timezone.now(), tick=False)
    for seed in range(2):
        world = RoomWorld(seed, time_machine)
        for _ in range(STEPS):
            time_machine.shift(dt.timedelta(milliseconds=7))
            world.step()
        world.wait(seconds=3601)
        Presence.objects.all().delete()

    rounds = [loading.load(race_id) for race_id in race_ids()]
    assert all(race.closed for race in rounds)
    assert max(race.room.round for race in rounds) > 3
    assert len({race.room.host for race in rounds}) > 1
    assert any(race.bench for race in rounds)
    statuses = Counter(Game.objects.values_list("status", flat=True))
    assert statuses.keys() == {"won", "resigned", "expired"}
    call_command("audit")
    assert_summaries_equal_a_rebuild()
