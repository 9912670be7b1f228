from datetime import timedelta

import pytest
from django.test import Client

from accounts.players import create_guest
from games import stopping
from games.models import Game, Race, Report
from games.races import commands, store
from games.races.view import view_by_id
from leaderboard.ratings import skill
from leaderboard.ratings.models import Rating, RatingChange
from moderation import acts
from pyramid_site.workflows import players as workflows
from tests.factories import account, client_of, issue_ban, win
from tests.playing import set_voided
from tests.social.matching.queue import (
    arrive,
    audit_faults,
    beat,
    game_in,
    rate,
    rating_of,
    referee,
    started,
    value_of,
)

GAIN = round(skill.after(skill.Skill(), skill.Skill(), "won").mu) - 1500


def test_matched_race_changes_both_ratings_once_and_an_invited_one_changes_none(scenario, ann, bob):
    scenario.race(ann, bob)
    assert rating_of(ann) is None
    *_, behind = beat(scenario, ann, bob)
    assert rating_of(ann) == {"value": 1500 + GAIN, "races": 1, "provisional": True}
    shown = client_of(bob).get(f"/api/v1/games/{behind.public_id}/rating").json()
    assert shown["change"] == {
        "value": 1500 - GAIN,
        "points": -GAIN,
        "withheld": 0,
        "against_newcomer": True,
    }
    assert RatingChange.objects.count() == 2
    assert GAIN > 0
    assert audit_faults() == []
    Rating.objects.filter(user=ann).update(mu=2000)
    assert audit_faults() == ["it is not the sum of its changes"]


def test_three_rematches_are_rated_and_the_fourth_is_not(scenario, ann, bob):
    race, *_ = beat(scenario, ann, bob)
    rated = []
    for _ in range(5):
        for player in (ann, bob):
            store.change(race.pk, lambda race, now, who=player: race.offer_rematch(who.pk))
        commands.ask_rematch(race.pk, ann.pk, "test")
        race = Race.objects.get(previous=race)
        for player in (ann, bob):
            arrive(race, player)
        scenario.wait(seconds=4)
        rated.append(view_by_id(race.pk, ann, "")["rated"])
        stopping.stop(game_in(race, bob), Game.Status.RESIGNED)
    assert rated == [True, True, True, False, False]
    assert rating_of(ann)["races"] == 4


def test_void_refunds_both_and_restoring_takes_it_back(scenario, ann, bob):
    _, ahead, _ = beat(scenario, ann, bob)
    set_voided(ahead, True)
    assert rating_of(ann) == rating_of(bob) == {"value": 1500, "races": 0, "provisional": True}
    assert client_of(ann).get(f"/api/v1/games/{ahead.public_id}/rating").json()["change"] is None
    set_voided(ahead, False)
    assert (value_of(ann), value_of(bob)) == (1500 + GAIN, 1500 - GAIN)
    assert audit_faults() == []


def test_cancelled_race_is_refunded_and_later_races_keep_their_points(scenario, ann, bob):
    race, *_ = beat(scenario, ann, bob)
    beat(scenario, bob, account("Cy"))
    before = Rating.objects.get(user=bob).mu
    acts.cancel_race(race, referee(), "A test")
    assert Rating.objects.get(user=bob).mu == pytest.approx(before + GAIN, abs=0.5)
    assert value_of(ann) == 1500
    assert audit_faults() == []


def test_only_a_ban_for_cheating_refunds_and_only_those_who_lost(scenario, ann, bob):
    beat(scenario, ann, bob)
    beat(scenario, cy := account("Cy"), ann)
    kept = value_of(cy)
    acts.lift(acts.ban(ann, referee(), "Rude", None, for_cheating=False), referee(), "Sorry")
    assert value_of(bob) == 1500 - GAIN
    ban = acts.ban(ann, referee(), "A solver", None)
    assert (value_of(bob), value_of(cy)) == (1500, kept)
    acts.lift(ban, referee(), "A mistake")
    assert value_of(bob) == 1500 - GAIN
    assert audit_faults() == []


def test_deleting_an_account_in_mid_race_loses_it_and_takes_no_points_back(scenario, ann, bob):
    beat(scenario, ann, bob)
    started(scenario, ann, cy := account("Cy"))
    workflows.close_account(ann)
    assert (value_of(bob), rating_of(cy)["races"]) == (1500 - GAIN, 1)
    assert not Rating.objects.filter(user=ann).exists()
    assert audit_faults() == []


def test_guests_rating_and_history_go_to_an_account_that_has_none(scenario, ann, bob):
    beat(scenario, bob, guest := create_guest())
    workflows.merge(guest.pk, ann)
    assert rating_of(ann) == {"value": 1500 - GAIN, "races": 1, "provisional": True}
    [change] = client_of(ann).get("/accounts/games.json").json()["rating_changes"]
    assert (change["kind"], change["change"]) == ("race", -GAIN)
    assert audit_faults() == []


def test_rated_account_gains_nothing_from_a_guest_even_in_mid_race(scenario, ann, bob):
    beat(scenario, bob, ann)
    beat(scenario, guest := create_guest(), bob)
    _, own, _ = started(scenario, guest, cy := account("Cy"))
    workflows.merge(guest.pk, ann)
    win(own)
    assert rating_of(ann) == {"value": 1500 - GAIN, "races": 1, "provisional": True}
    assert value_of(cy) < 1500
    assert audit_faults() == []


def test_rated_account_gains_nothing_from_a_guest_who_is_stuck_and_waiting(scenario, ann, bob):
    rate(ann, 1600)
    race, own, other = started(scenario, guest := create_guest(), bob)
    store.change(race.pk, lambda race, now: race.end_game(own.seat.number, "stuck", now))
    workflows.merge(guest.pk, ann)
    stopping.stop(other, Game.Status.RESIGNED)
    assert (value_of(ann), value_of(bob) < 1500) == (1600, True)


@pytest.mark.parametrize("how", ["deletes the account", "logs in"])
def test_refund_outlasts_a_cheat_whose_ban_has_run_out(scenario, ann, bob, how):
    beat(scenario, cheat := create_guest() if how == "logs in" else ann, bob)
    acts.ban(cheat, referee(), "A solver", timedelta(days=1))
    scenario.wait(days=2)
    if cheat.is_guest:
        workflows.merge(cheat.pk, ann)
    else:
        workflows.close_account(cheat)
    assert value_of(bob) == 1500
    assert not Rating.objects.filter(user=ann).exists()
    assert audit_faults() == []


def test_win_over_ones_own_guest_is_taken_back(scenario, ann):
    beat(scenario, ann, guest := create_guest())
    workflows.merge(guest.pk, ann)
    assert value_of(ann) == 1500
    assert audit_faults() == []


def test_pair_who_throw_races_to_each_other_are_flagged_once(scenario, ann, bob):
    flags = Report.objects.filter(details__startswith="Trading wins")
    for number in range(5):
        assert flags.count() == (2 if number == 4 else 0)
        _, *games = started(scenario, ann, bob)
        stopping.stop(games[number % 2], Game.Status.RESIGNED)
        stopping.stop(games[1 - number % 2], Game.Status.RESIGNED)
    assert sorted(flags.values_list("player__username", flat=True)) == ["Ann", "Bob"]
    assert "in 4 of 4 rated races" in flags[0].details


def test_board_lists_established_active_accounts_and_a_profile_has_its_percentile(
    scenario, ann, bob
):
    rate(account("Idle"), 2100)
    scenario.wait(days=31)
    rate(account("New"), 2000, races=9)
    rate(create_guest(), 2000)
    issue_ban(user=rate(account("Cheat"), 2200).user, reason="A solver")
    for name, mu in [("Cy", 1800), ("Di", 1400), ("Ed", 1300), ("Flo", 1200)]:
        rate(account(name), mu)
    rate(ann, 1600, races=9)
    rate(bob, 1500)
    beat(scenario, ann, bob)
    board = client_of(ann).get("/leaderboard/ratings")
    names = [row.rating.user.username for row in board.context["page"].rows]
    assert names == ["Cy", "Ann", "Bob", "Di", "Ed", "Flo"]
    assert "You are 2" in board.text
    profile = Client().get("/players/Ann").text
    assert "It is higher than 80% of those on the board." in profile
    assert f"The rating went from 1600 to {value_of(ann)}." in profile
