"""Ratings against the computer and against newcomers, through the site's own services."""

import pytest

from accounts.players import create_guest
from core.refusals import Refusal
from games import stopping
from games.computer.levels import LEVELS
from games.models import Game, Report, Result
from leaderboard.ratings import board, newcomers
from leaderboard.ratings.models import Rating
from moderation import acts
from pyramid_site.workflows.players import merge
from tests.factories import account, client_of, issue_ban, play_moves, win
from tests.moderation.staff import moderator
from tests.playing import set_voided
from tests.social.matching.queue import (
    alone,
    audit_faults,
    beat,
    rate,
    rating_of,
    referee,
    started,
    state_of,
    value_of,
)


@pytest.fixture
def ann(scenario, settings):
    settings.RATE_LIMITS = False
    return account("Ann")


@pytest.fixture
def three_races(monkeypatch):
    monkeypatch.setattr(newcomers, "RACES_NEEDED", 3)
    monkeypatch.setattr("leaderboard.ratings.skill.PROVISIONAL_RACES", 3)


def listed():
    return [row.rating.user.username for row in board.page(1).rows]


def throw(scenario, loser, winner):
    _, thrown, other = started(scenario, loser, winner)
    for game in (thrown, other):
        stopping.stop(game, Game.Status.RESIGNED)


def beat_narrowly(scenario, winner, loser):
    _, ahead, behind = started(scenario, winner, loser)
    play_moves(behind, behind.deal.line.split()[:-1])
    scenario.end(ahead)
    stopping.stop(behind, Game.Status.RESIGNED)
    return ahead


def test_four_guests_who_throw_races_give_next_to_nothing_no_place_and_a_flag(scenario, ann):
    for guest in [create_guest() for _ in range(4)]:
        for _ in range(3):
            throw(scenario, guest, ann)
    assert (value_of(ann), listed()) == (1530, [])
    [flag] = Report.objects.filter(player=ann)
    assert "in 12 of 12 rated races against new players" in flag.evidence
    assert "play 10 more rated races" in client_of(ann).get("/leaderboard/ratings").text
    assert audit_faults() == []


def test_what_was_withheld_is_paid_once_the_loser_is_a_regular(scenario, ann, three_races):
    bob = account("Bob")
    beat_narrowly(scenario, ann, bob)
    second = beat_narrowly(scenario, ann, bob)
    change = client_of(ann).get(f"/api/v1/games/{second.public_id}/rating").json()["change"]
    assert change["value"] == 1530
    assert change["withheld"] > 5
    win(alone(scenario, bob))
    assert value_of(ann) == 1530 + change["withheld"]
    set_voided(second, True)
    assert value_of(ann) == pytest.approx(1530 - change["points"], abs=1)
    assert audit_faults() == []


def test_guest_who_logs_in_to_a_regulars_account_releases_nothing(scenario, ann, three_races):
    guest, regular = create_guest(), account("Regular")
    for _ in range(3):
        win(alone(scenario, regular))
    for _ in range(2):
        beat_narrowly(scenario, ann, guest)
    merge(guest.pk, regular)
    assert value_of(ann) == 1530


def test_races_against_the_computer_are_rated_and_earn_a_place(scenario, ann, three_races):
    first = alone(scenario, ann)
    ghost = client_of(ann).get(f"/api/v1/games/{first.public_id}/ghost").json()
    assert (ghost["name"], ghost["rating"], ghost["points"]) == ("Computer", 1500, [[0, 0]])
    win(first)
    assert rating_of(ann) == {"value": 1524, "races": 1, "provisional": True}
    for _ in range(2):
        assert listed() == []
        win(alone(scenario, ann))
    assert listed() == ["Ann"]
    assert audit_faults() == []


@pytest.mark.parametrize("leaves", [False, True])
def test_giving_up_or_leaving_loses_to_the_computer_and_a_void_gives_it_back(scenario, ann, leaves):
    game = alone(scenario, ann)
    scenario.wait(minutes=11 if leaves else 0)
    stopping.stop(game, Game.Status.RESIGNED)
    assert (value_of(ann), Result.objects.get().ghost_outcome) == (1476, "lost")
    assert "Race lost" in client_of(ann).get("/stats").text
    for is_void, value in ((True, 1500), (False, 1476)):
        set_voided(game, is_void)
        assert value_of(ann) == value


def test_lone_seeker_gets_the_nearest_level(scenario, ann):
    rate(ann, 2040)
    game = alone(scenario, ann)
    assert (game.pace, game.run["rating"]) == ("swift", LEVELS["swift"].rating)


def test_guests_game_against_the_computer_leaves_an_accounts_own_rating_alone(scenario, ann):
    rate(ann, 1800)
    game = alone(scenario, guest := create_guest())
    merge(guest.pk, ann)
    win(game)
    assert value_of(ann) == 1800


def test_held_rated_win_keeps_its_player_off_the_rating_board(scenario, ann, three_races, settings):
    settings.HOLD_RESULTS = True
    for _ in range(3):
        scenario.end(alone(scenario, ann), seconds=20)
    assert listed() == ["Ann"]
    game = win(alone(scenario, ann))
    assert listed() == []
    acts.accept(game.result, referee(), "I watched")
    assert listed() == ["Ann"]


def test_rated_race_shows_both_ratings_before_and_after(scenario, ann):
    bob = account("Bob")
    rate(ann, 1600)
    race, ahead, _ = started(scenario, bob, ann)

    def shown():
        players = client_of(bob).get(f"/api/v1/races/{race.code}").json()["players"]
        return {each["name"]: each["rating"] for each in players}

    assert shown() == {"Ann": rating_of(ann), "Bob": None}
    win(ahead)
    assert shown() == {"Ann": rating_of(ann), "Bob": rating_of(bob)}
    assert Rating.objects.get(user=ann).value < 1600


def test_player_whose_opponent_is_banned_is_not_put_back_in_the_queue(scenario, ann):
    started(scenario, ann, bob := account("Bob"))
    issue_ban(user=bob, reason="Cheating")
    assert state_of(ann) == {"seeking": False, "race": None, "game": None}


def test_moderator_who_lost_a_race_leaves_its_void_and_ban_to_a_superuser(scenario, ann):
    judge = moderator()
    _, ahead, _ = beat(scenario, ann, judge)
    for act in (
        lambda: acts.void(Result.objects.get(game=ahead), judge, "Sore"),
        lambda: acts.ban(ann, judge, "Sore", None),
    ):
        with pytest.raises(Refusal, match="superuser"):
            act()
