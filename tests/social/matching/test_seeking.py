import pytest
from django.test import Client

from games import stopping
from games.models import Race
from games.races import commands, store
from games.races.view import view_by_id
from leaderboard.ratings.models import RatingChange
from social.matching import matchmaker, seeking
from social.matching.models import Seek
from social.models import Block
from tests.factories import account, client_of, issue_ban, play_moves, started_race
from tests.social.matching.queue import (
    arrive,
    beat,
    game_in,
    match,
    rate,
    started,
    state_of,
)

IDLE = {"seeking": False, "race": None, "game": None}
SEEKING = IDLE | {"seeking": True}


def test_visitor_seeks_as_a_guest_may_repeat_it_and_can_stop(scenario):
    client = Client()
    assert client.get("/api/v1/match").json() == IDLE
    assert [client.post("/api/v1/match", {}, "application/json").json() for _ in range(2)] == [
        SEEKING,
        SEEKING,
    ]
    scenario.wait(seconds=2)
    matchmaker.serve_queue()
    figures = client.get("/api/v1/match?figures").json()
    assert figures == SEEKING | {"others": 0, "racing": 0, "alone_in_ms": 6000}
    assert [client.delete("/api/v1/match").json() for _ in range(2)] == [IDLE, IDLE]
    assert not Race.objects.exists()


def test_figures_count_those_who_race_and_not_one_who_plays_on(scenario, ann, bob):
    _, own, _ = started(scenario, ann, bob)
    client = Client()
    assert client.post("/api/v1/match?figures", {}, "application/json").json()["racing"] == 2
    stopping.stop(own, "resigned")
    assert client.get("/api/v1/match?figures").json()["racing"] == 0


def test_seek_lapses_when_nobody_asks(scenario, ann, bob):
    seeking.begin(ann, "test")
    scenario.wait(seconds=5)
    assert match(scenario, bob) is None
    assert (state_of(ann), state_of(bob)) == (IDLE, SEEKING)


def test_matched_race_counts_down_once_both_are_there_and_seeking_again_leads_back_to_it(
    scenario, ann, bob
):
    race = match(scenario, ann, bob)
    assert state_of(bob, "post") == state_of(ann, "delete") == IDLE | {"race": race.code}
    arrive(race, ann)
    assert view_by_id(race.pk, ann, "")["phase"] == "lobby"
    arrive(race, bob)
    view = view_by_id(race.pk, ann, "")
    assert (view["phase"], view["rated"], view["rules"]) == ("countdown", True, "classic")
    assert (
        client_of(account("Cy"))
        .post(f"/api/v1/races/{race.code}/join", {}, "application/json")
        .status_code
        == 409
    )


def test_nobody_is_paired_with_a_blocker_when_banned_or_into_a_second_race(scenario, ann, bob):
    block = Block.objects.create(blocker=bob, blocked=ann)
    assert match(scenario, ann, bob) is None
    block.delete()
    ban = issue_ban(user=bob, reason="Spam")
    assert match(scenario, ann) is None
    ban.delete()
    seeking.begin(bob, "test")
    started_race(bob, account("Cy"))
    assert match(scenario, ann) is None
    assert (state_of(ann), state_of(bob, "post")["code"]) == (SEEKING, "busy")


@pytest.mark.parametrize("fault", ["never arrives", "leaves the lobby", "never moves"])
def test_no_show_calls_the_race_off_and_puts_the_other_first_in_the_queue(
    scenario, ann, bob, fault
):
    rate(ann, 2000)
    race = match(scenario, ann, bob)
    arrive(race, ann)
    if fault == "leaves the lobby":
        store.change(race.pk, lambda race, now: race.leave(bob.pk, now))
    elif fault == "never moves":
        arrive(race, bob)
        scenario.wait(seconds=32)
        play_moves(game_in(race, ann), ["draw"])
        stopping.sweep()
        assert state_of(ann)["race"] == race.code
    if fault != "leaves the lobby":
        scenario.wait(seconds=20)
        stopping.sweep()
    race.refresh_from_db()
    assert (race.closed, race.reason) == ("cancelled", "no_show")
    assert (state_of(ann), state_of(bob)) == (SEEKING, IDLE)
    assert not RatingChange.objects.exists()
    match(scenario, account("Cy"), account("Di"))
    assert state_of(ann)["race"]


@pytest.mark.parametrize(("seconds", "misses"), [(2, [1, 0]), (10, [0, 1])])
def test_to_stop_waiting_is_a_miss_only_if_the_other_had_no_time_to_come(
    scenario, ann, bob, seconds, misses
):
    arrive(race := match(scenario, ann, bob), ann)
    scenario.wait(seconds=seconds)
    store.change(race.pk, lambda race, now: race.leave(ann.pk, now))
    assert [Seek.objects.get(user=each).no_shows for each in (ann, bob)] == misses
    assert state_of(ann) == state_of(bob) == IDLE


def test_third_no_show_within_the_hour_earns_a_minutes_wait(scenario, ann, bob):
    for _ in range(3):
        arrive(match(scenario, ann, bob), ann)
        scenario.wait(seconds=20)
        stopping.sweep()
    refused = client_of(bob).post("/api/v1/match", {}, "application/json")
    assert (refused.status_code, refused["Retry-After"]) == (429, "60")
    assert refused.json()["message"].endswith("again in 1 minute.")
    scenario.wait(seconds=60)
    assert state_of(bob, "post") == SEEKING


def test_seeking_withdraws_an_offer_of_a_rematch(scenario, ann, bob):
    race, *_ = beat(scenario, ann, bob)
    commands.ask_rematch(race.pk, ann.pk, "test")
    assert state_of(ann, "post") == SEEKING
    assert not race.seats.filter(wants_rematch=True).exists()
    commands.ask_rematch(race.pk, ann.pk, "test")  # From another tab.
    assert match(scenario, ann, account("Cy"))
    commands.ask_rematch(race.pk, bob.pk, "test")
    assert Race.objects.count() == 2


def test_head_starts_no_clock_and_an_unknown_field_is_refused(scenario, ann):
    client = client_of(ann)
    assert client.post("/api/v1/match", {"pace": "swift"}, "application/json").status_code == 400
    client.post("/api/v1/match", {}, "application/json")
    for _ in range(3):
        client.get("/api/v1/match")
        scenario.wait(seconds=3)
    assert (client.head("/api/v1/match").status_code, ann.games.count()) == (200, 0)
    assert client.get("/api/v1/match").json()["game"]
