"""What happens to a race when someone goes: through the database, with the clock in hand."""

import datetime as dt
import threading

import pytest
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from core import limits
from core.refusals import Refusal
from games import engine, stopping
from games.daily.attempts import start_daily
from games.live import presence
from games.models import Game, Move, Presence, Race, Result
from games.play import moves, visibility
from games.play.state import load_game
from games.races import commands, leaving, loading, store
from games.races.view import view_by_id
from games.review import challenges
from moderation import acts
from pyramid_site.workflows.players import close_account
from tests.factories import (
    account,
    client_of,
    get_ready,
    issue_ban,
    open_lobby,
    play_moves,
    started_race,
    win,
)
from tests.moderation.staff import moderator
from tests.playing import tally_of

pytestmark = pytest.mark.django_db


class Duel:
    """Ada hosts and Bob has joined. Both are connected."""

    def __init__(self, time_machine):
        time_machine.move_to(timezone.now(), tick=False)
        self.clock, self.ada, self.bob = time_machine, account("Ada"), account("Bob")
        self.row = open_lobby(self.ada)
        commands.join(self.row.pk, self.bob)
        self.come(self.ada), self.come(self.bob)

    @property
    def race(self):
        return loading.load(self.row.pk)

    def come(self, player):
        who = {"user_id": player.pk, "race_id": self.row.pk, "follows": True}
        presence.arrive(Presence(player.username, "web", "test", **who))

    def go(self, player):
        presence.depart(player.username)

    def wait(self, seconds):
        self.clock.shift(dt.timedelta(seconds=seconds))
        stopping.sweep()

    def start(self):
        get_ready(self.row, self.ada, self.bob)
        self.wait(4)

    def game(self, player):
        return Game.objects.in_full().filter(user=player).latest("pk")

    def claim(self, player):
        return store.change(self.row.pk, lambda race, now: leaving.claim(race, player.pk, now))

    def offer(self, player):
        commands.ask_rematch(self.row.pk, player.pk, "test")


@pytest.fixture
def duel(time_machine):
    return Duel(time_machine)


@pytest.fixture
def decided(duel):
    duel.start()
    win(duel.game(duel.ada))
    return duel


def refusal_of(act, *arguments):
    with pytest.raises(Refusal) as refused:
        act(*arguments)
    return refused.value.code


def test_a_duel_can_be_claimed_after_a_minute_and_returning_starts_that_again(duel):
    duel.start()
    duel.go(duel.bob)
    duel.wait(59)
    assert refusal_of(duel.claim, duel.ada) == "too_early"
    duel.come(duel.bob)
    assert view_by_id(duel.row.pk, None, "")["players"][1]["away_since"] is None
    duel.go(duel.bob)
    assert view_by_id(duel.row.pk, None, "")["players"][1]["away_since"] == timezone.now()
    duel.wait(59)
    assert refusal_of(duel.claim, duel.ada) == "too_early"
    duel.wait(1)
    race = duel.claim(duel.ada)
    assert (race.winner, race.reason, tally_of(duel.ada).races_won) == (0, "abandoned", 1)
    assert duel.claim(duel.ada).winner == 0
    win(duel.game(duel.ada))
    assert duel.race.reason == "abandoned"
    assert ">Left<" in client_of(duel.bob).get("/stats").text
    call_command("audit")


def test_a_player_who_is_stuck_can_leave_safely(duel):
    duel.start()
    play_moves(duel.game(duel.bob), duel.row.deal.line.split()[:-1])
    store.change(duel.row.pk, lambda race, now: race.end_game(1, "stuck", now))
    duel.go(duel.bob)
    duel.wait(100)
    assert "Your opponent is still playing" in client_of(duel.bob).get("/").text
    assert "No result yet" in client_of(duel.bob).get("/stats").text
    assert refusal_of(duel.claim, duel.ada) == "wrong_phase"
    duel.wait(20)
    assert (duel.race.winner, duel.race.reason) == (1, "abandoned")


def test_time_for_which_the_site_was_down_is_not_an_absence(duel, monkeypatch):
    duel.start()
    duel.go(duel.ada), duel.go(duel.bob)
    duel.wait(200)
    monkeypatch.setattr(presence, "_up_since", timezone.now())
    duel.come(duel.ada)
    assert refusal_of(duel.claim, duel.ada) == "too_early"
    duel.wait(60)
    assert duel.claim(duel.ada).winner == 0


def test_readiness_survives_a_reload_and_lapses_after_ten_seconds(duel):
    get_ready(duel.row, duel.ada)
    duel.go(duel.ada)
    duel.wait(9)
    assert duel.race.at(0).ready
    duel.wait(1)
    assert (duel.race.at(0).ready, duel.race.due_at) == (False, None)


def test_an_offer_lapses_even_if_no_sweep_has_run(decided):
    decided.offer(decided.ada)
    decided.go(decided.ada)
    decided.clock.shift(dt.timedelta(seconds=10))
    decided.offer(decided.bob)
    assert [seat.wants_rematch for seat in decided.race.seats] == [False, True]
    assert Race.objects.count() == 1


@pytest.mark.parametrize("meanwhile", ["waits", "wins", "resigns"])
def test_a_rematch_that_one_player_never_saw_counts_for_nobody(decided, meanwhile):
    decided.offer(decided.ada)
    decided.go(decided.ada)
    decided.offer(decided.bob)
    decided.wait(5)
    if meanwhile == "wins":
        win(decided.game(decided.bob))
    elif meanwhile == "resigns":
        stopping.stop(decided.game(decided.bob), "resigned")
    decided.wait(28)
    rematch = Race.objects.latest("pk")
    assert (rematch.closed, rematch.reason) == ("cancelled", "no_show")
    assert (tally_of(decided.ada).races, tally_of(decided.bob).races) == (1, 1)
    call_command("audit")


@pytest.mark.parametrize(
    "vanish", [lambda player: issue_ban(user=player, reason="Bot"), close_account]
)
def test_no_rematch_starts_with_someone_who_is_banned_or_deleted(decided, vanish):
    stopping.stop(decided.game(decided.bob), "resigned")
    decided.offer(decided.bob)
    vanish(decided.bob)
    assert refusal_of(decided.offer, decided.ada) == "wrong_phase"
    assert [player["gone"] for player in view_by_id(decided.row.pk, None, "")["players"]] == [
        False,
        True,
    ]


def test_a_void_or_cancelled_win_leaves_the_series_and_says_so(
    decided, django_capture_on_commit_callbacks
):
    won, by = decided.game(decided.ada), moderator()
    decided.offer(decided.ada), decided.offer(decided.bob)

    def series_after(act, what):
        with django_capture_on_commit_callbacks(execute=True):
            act(what, by, "A reason")
        return view_by_id(decided.race.rematch_id, None, "")["series"]

    assert series_after(acts.void, won.result) == [0, 0]
    assert view_by_id(decided.row.pk, None, "")["players"][0]["void"]
    assert "has voided that result" in client_of(by).get(f"/challenge/{won.public_id}").text
    assert "Voided" in client_of(decided.ada).get("/stats").text
    assert series_after(acts.restore, won.result) == [1, 0]
    assert series_after(acts.cancel_race, decided.row) == [0, 0]


def test_a_ban_opens_a_play_now_deal_and_takes_away_what_would_not_work(duel):
    game, client = challenges.play_now(open_lobby(duel.ada), duel.ada, "test"), client_of(duel.ada)
    start_daily(duel.ada, timezone.now().date(), "test")
    assert "Continue your" in client.get("/").text
    issue_ban(user=duel.ada, reason="Bot")
    assert visibility.is_open(Game.objects.get(pk=game.pk))
    assert "Continue your" not in client.get("/").text


def test_a_rematch_that_a_limit_refuses_changes_nothing(decided, settings):
    decided.offer(decided.ada)
    before, settings.RATE_LIMITS = decided.race, True
    with pytest.raises(Refusal):  # noqa: PT012
        while True:
            limits.NEW_GAMES.spend(decided.bob.pk)
    assert refusal_of(decided.offer, decided.bob) == "rate_limited"
    assert decided.race == before


def test_a_ban_calls_off_a_race_at_no_cost_to_the_other(duel):
    duel.start()
    play_moves(duel.game(duel.bob), duel.row.deal.line.split()[:-1])
    issue_ban(user=duel.bob, reason="Bot")
    assert (duel.race.closed, duel.race.reason) == ("cancelled", "banned")
    assert set(Result.objects.values_list("race_outcome", flat=True)) == {"cancelled"}


def test_a_banned_guest_loses_their_seat_and_a_banned_host_the_lobby(duel):
    issue_ban(user=duel.bob, reason="Bot")
    assert (duel.race.closed, len(duel.race.seats)) == ("", 1)
    issue_ban(user=duel.ada, reason="Bot")
    assert (duel.race.closed, duel.race.reason) == ("cancelled", "banned")


def test_the_review_opens_a_minute_after_the_loser_has_left(decided):
    decided.go(decided.bob)
    decided.wait(59)
    assert not visibility.is_open(decided.game(decided.ada))
    decided.wait(1)
    assert visibility.is_open(decided.game(decided.ada))
    assert (decided.race.closed, decided.race.winner) == ("finished", 0)
    call_command("audit")


def test_a_host_who_plays_now_and_leaves_keeps_the_friend_out_for_ten_minutes(duel):
    game = challenges.play_now(open_lobby(duel.ada), duel.ada, "test")
    assert (
        f"/challenge/{game.public_id}" in client_of(duel.ada).get(f"/games/{game.public_id}").text
    )
    play_moves(game, ["draw"])
    assert "within ten minutes" in client_of(duel.bob).get(f"/challenge/{game.public_id}").text
    duel.wait(600)
    assert challenges.start_challenge(duel.bob, game.public_id, "test").deal == game.deal


def test_a_clock_that_steps_back_does_not_bring_back_the_countdown(duel):
    duel.start()
    play_moves(duel.game(duel.ada), ["draw"])
    before = view_by_id(duel.row.pk, None, "")
    duel.wait(-60)
    assert view_by_id(duel.row.pk, None, "") == before


def test_pages_reuse_a_waiting_lobby_and_the_front_page_lists_them_all():
    client = client_of(account("Ada"))

    def ask(**body):
        response = client.post("/api/v1/races", body, "application/json")
        return response.status_code, response.json()["code"]

    _, first = ask(reuse=True)
    assert ask(reuse=True) == (200, first)
    commands.join(Race.objects.get().pk, account("Bob"))
    (status, second), (again, third) = ask(reuse=True), ask()
    assert (status, again, len({first, second, third})) == (201, 201, 3)
    assert all(f"/races/{code}" in client.get("/").text for code in (first, second, third))


def test_a_game_that_cannot_be_replayed_holds_up_no_other_deadline(duel, caplog, monkeypatch):
    monkeypatch.setattr(stopping, "_broken", {Game: {}, Race: {}})
    duel.start()
    play_moves(duel.game(duel.ada), ["draw"])
    Move.objects.update(text="0+1")
    duel.wait(1)
    later, *_ = started_race(account("Cyd"), account("Dee"))
    duel.wait(601), duel.wait(1)
    assert (duel.race.closed, loading.load(later.pk).closed) == ("", "finished")
    assert caplog.text.count("could not be ended") == 2  # Once for each of the race's games.


def test_a_burst_of_resent_moves_replays_the_game_once(duel, monkeypatch):
    duel.start()
    line = duel.row.deal.line.split()[:-1]
    state, played, play = load_game(play_moves(duel.game(duel.ada), line)), [], engine.Position.play
    monkeypatch.setattr(engine.Position, "play", lambda *both: played.append(1) or play(*both))
    monkeypatch.setattr(moves, "status_at", lambda *_: "playing")
    for seq, move in reversed(list(enumerate(state.moves, 1))):
        assert moves.judged_before(state, seq, move).seq == seq
    assert len(played) == len(line)


@pytest.mark.django_db(transaction=True)
def test_one_pair_ending_many_races_at_once_never_deadlocks():
    ada, bob = account("Ada"), account("Bob")
    games = [started_race(*pair)[1] for pair in [(ada, bob), (bob, ada)] * 4]
    together, faults = threading.Barrier(len(games)), []

    def resign(game):
        try:
            together.wait()
            stopping.stop(game, "resigned")
        except Exception as fault:
            faults.append(fault)
        finally:
            connection.close()

    threads = [threading.Thread(target=resign, args=[game]) for game in games]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert (faults, tally_of(ada).races_won, tally_of(bob).races_won) == ([], 4, 4)
