"""A seeded state machine: players do anything in any order, through the site's own commands."""

import datetime as dt
import random
from collections import Counter
from contextlib import suppress
from itertools import count

import pytest
from django.core.management import call_command
from django.utils import timezone

from accounts.models import Ban
from accounts.players import create_guest
from core.refusals import Refusal
from games import stopping
from games.live import presence
from games.models import Game, Presence, Race, Result
from games.races import commands, leaving, loading, store
from games.solver import dealing
from pyramid_site.workflows.players import close_account, merge
from tests.factories import account, issue_ban, open_lobby, play_moves
from tests.playing import assert_summaries_equal_a_rebuild

STEPS = 250
NUMBERS = count()
WEIGHTS = {
    **{"meet": 1, "connect": 4, "disconnect": 5, "ready": 4, "move": 4, "win": 1, "resign": 0.7},
    **{"claim": 8, "offer": 8, "withdraw": 1, "ban": 0.5, "delete": 0.4, "merge": 0.6, "wait": 9},
    **{"hide_a_tab": 1, "fall_silent": 1, "idle": 1.5},
}


class World:
    def __init__(self, seed, time_machine):
        self.random, self.clock = random.Random(seed), time_machine
        self.seen = set()  # The seats whose player has had their cards in front of them.
        self.outcomes = {}
        self.meet(None, None)

    def step(self):
        race = loading.load(Race.objects.latest("pk").pk)
        if race.closed == "cancelled":
            return self.meet(race, None)
        seat = self.random.choice(race.seats)
        [act] = self.random.choices(list(WEIGHTS), WEIGHTS.values())
        needs_socket = act in ("ready", "move", "win", "resign", "claim", "offer", "withdraw")
        if seat.sockets or not needs_socket:
            with suppress(Refusal):
                getattr(self, act)(race, seat)
        return self.look()

    def look(self):
        for row in Race.objects.order_by("-pk")[:2]:
            race = loading.load(row.pk)
            if race.has_started(timezone.now()) and not race.reason:
                self.seen |= {seat.id for seat in race.seats if seat.sockets}
            if race.is_decided and race.id not in self.outcomes and race.winner is not None:
                winner = race.at(race.winner)
                assert not (winner.is_playing and winner.is_away), race
            if race.is_decided:
                assert self.outcomes.setdefault(race.id, race.winner) == race.winner

    def meet(self, race, seat):
        players = [create_guest(), account(f"Player{next(NUMBERS)}")]
        self.random.shuffle(players)
        lobby = open_lobby(players[0])
        for seat in commands.join(lobby.pk, players[1]).seats:
            self.connect(race := loading.load(lobby.pk), seat)
            if self.random.random() < 0.8:
                self.ready(race, seat)

    def connect(self, race, seat):
        if seat.is_active and not Ban.objects.filter(user=seat.user_id).exists():
            who = {"user_id": seat.user_id, "race_id": race.id}
            follows = self.random.random() < 0.7
            presence.arrive(Presence(f"s{next(NUMBERS)}", "web", "", follows, **who))

    def disconnect(self, race, seat):
        for socket in Presence.objects.filter(user=seat.user_id):
            presence.depart(socket.name)

    def hide_a_tab(self, race, seat):
        """It has a socket, and does nothing with it."""
        self.connect(race, seat)

    def fall_silent(self, race, seat):
        self.wait(seconds=13)
        self.disconnect(race, seat)

    def idle(self, race, seat):
        """Nobody moves for two minutes."""
        is_waited_on = any(each.time_ms is not None for each in race.seats)
        self.wait(seconds=120)
        assert not is_waited_on or loading.load(race.id).closed

    def ready(self, race, seat):
        store.change(
            race.id, lambda r, now: leaving.catch_up(r, now).set_ready(seat.user_id, True, now)
        )

    def move(self, race, seat, most=6):
        if seat.is_playing and race.has_started(now := timezone.now()) and not race.is_overdue(now):
            game = Game.objects.get(pk=seat.game_id)
            play_moves(game, game.deal.line.split()[seat.last_seq :][:most])
            store.change(race.id, lambda race, now: race.settle())

    def win(self, race, seat):
        self.move(race, seat, None)

    def resign(self, race, seat):
        if race.has_started(timezone.now()):
            stopping.stop(Game.objects.get(pk=seat.game_id), "resigned")

    def claim(self, race, seat):
        store.change(race.id, lambda race, now: leaving.claim(race, seat.user_id, now))

    def offer(self, race, seat):
        commands.ask_rematch(race.id, seat.user_id, "test")

    def withdraw(self, race, seat):
        store.change(race.id, lambda race, now: race.offer_rematch(seat.user_id, wanted=False))

    def ban(self, race, seat):
        issue_ban(user_id=seat.user_id, reason="Cheating")
        self.disconnect(race, seat)
        assert not Game.objects.open().filter(user=seat.user_id)

    def delete(self, race, seat):
        if seat.is_active and not seat.is_guest:
            close_account(Race.objects.get(pk=race.id).seats.get(number=seat.number).user)
            self.disconnect(race, seat)

    def merge(self, race, seat):
        if seat.is_guest:
            other = Race.objects.get(pk=race.id).seats.filter(user__is_guest=False).first()
            into = other.user if other and self.random.random() < 0.3 else None
            merge(seat.user_id, into or account(f"Player{next(NUMBERS)}"))

    def wait(self, race=None, seat=None, seconds=None):
        seconds = seconds or self.random.choices([1, 4, 11, 31, 61, 601], [2, 8, 2, 2, 6, 0.3])[0]
        # In two parts, so that a countdown is seen to end before anything later falls due.
        for part in (min(seconds, 3), max(0, seconds - 3)):
            self.clock.shift(dt.timedelta(seconds=part))
            self.look()
            stopping.sweep()


@pytest.mark.django_db
def test_every_race_ends_with_one_outcome_and_only_for_those_who_saw_it(time_machine, monkeypatch):
    seeds = count()
    monkeypatch.setattr(dealing, "new_seed", lambda: f"{next(seeds):064x}")
    time_machine.move_to(timezone.now(), tick=False)
    reasons = Counter()
    for seed in range(3):
        earlier, world = set(race_ids()), World(seed, time_machine)
        for _ in range(STEPS):
            time_machine.shift(dt.timedelta(milliseconds=7))
            world.step()
        world.wait(seconds=3601)

        for race in map(loading.load, set(race_ids()) - earlier):
            reasons[race.reason] += 1
            outcomes = Result.objects.filter(game__seat__race=race.id).values_list("race_outcome")
            assert race.closed
            if race.is_decided:
                assert sorted(outcomes) in ([("lost",), ("won",)], [("drawn",)] * 2)
                assert {seat.id for seat in race.seats} <= world.seen, race
                assert world.outcomes.get(race.id, race.winner) == race.winner
            else:
                assert set(outcomes) <= {("cancelled",)}
        Presence.objects.all().delete()
    assert {"cleared", "resigned", "abandoned", "banned", "no_show"} <= set(reasons), reasons
    assert not Game.objects.open()
    call_command("audit")
    assert_summaries_equal_a_rebuild()


def race_ids():
    return Race.objects.values_list("pk", flat=True)
