import pytest
from django.test import Client

from accounts.players import create_guest
from games import endings
from games.models import Deal, Game, Report
from games.play import visibility
from games.players import deletion, merging
from games.review import challenges, ghosts
from matching import recordings
from matching.models import Rating, RatingChange
from moderation import acts
from social.models import Block
from tests.factories import account, client_of, play_moves, started_race, win
from tests.matching.queue import (
    alone,
    audit_faults,
    rate,
    rating_of,
    referee,
    state_of,
    value_of,
)
from tests.playing import set_voided


def run_by(scenario, player, seconds=60):
    """A win in two halves, the first after ten seconds."""
    game = scenario.start_solo(player)
    line = game.deal.line.split()
    scenario.wait(seconds=10)
    play_moves(game, line[: len(line) // 2])
    scenario.wait(seconds=seconds - 10)
    play_moves(game, line[len(line) // 2 :])
    Report.objects.filter(game=game).delete()  # Nobody plays in two bursts.
    return game


def ghost_of(game):
    return client_of(game.user).get(f"/api/v1/games/{game.public_id}/ghost").json()


def test_recording_leads_nowhere_and_shows_only_the_past_until_it_has_been_raced(
    scenario, ann, bob
):
    source = run_by(scenario, bob)
    game, client = alone(scenario, ann), client_of(ann)
    assert game.deal == source.deal
    view = client.get(f"/api/v1/games/{game.public_id}").json()
    assert (view["challenge"], view["seed"], view["recording"]) == (None, None, True)
    ghost = ghost_of(game)
    assert (ghost["name"], ghost["points"], ghost["time_ms"]) == (None, [[0, 0]], None)
    scenario.wait(seconds=30)
    assert max(ms for ms, _ in ghost_of(game)["points"]) == 10_000
    pages = [
        "/games/ID",
        "/games/ID/shuffle",
        "/api/v1/games/ID/rating",
        "/accounts/games.json",
        "/",
    ]
    for page in pages:
        text = client.get(page.replace("ID", game.public_id)).text
        assert not [each for each in ("Bob", source.public_id, source.deal.seed) if each in text]
    assert Client().get(f"/api/v1/games/{source.public_id}").json()["seed"] == source.deal.seed
    assert source.deal in visibility.being_played(Deal.objects.all())

    win(game)
    ghost = ghost_of(game)
    assert (ghost["name"], ghost["outcome"], ghost["time_ms"]) == ("Bob", "won", 60_000)
    assert (value_of(ann) > 1500, rating_of(bob)) == (True, None)
    assert state_of(ann) == {"seeking": False, "race": None, "game": None}
    assert audit_faults() == []


@pytest.mark.parametrize("how", ["resigns", "walks off", "starts another"])
def test_leaving_a_recording_loses_even_when_ahead(scenario, ann, bob, how):
    run_by(scenario, bob)
    game = alone(scenario, ann)
    play_moves(game, game.deal.line.split()[:-1])
    if how == "resigns":
        endings.stop(game, Game.Status.RESIGNED)
    elif how == "walks off":
        scenario.wait(minutes=10)
        endings.sweep()
    else:
        scenario.start_solo(ann)
    assert (ghost_of(game)["outcome"], value_of(ann) < 1500) == ("lost", True)


def test_recording_that_was_never_opened_costs_nothing_and_gives_up_no_other_game(
    scenario, ann, bob
):
    run_by(scenario, bob)
    own = play_moves(scenario.start_solo(ann), ["draw"])
    alone(scenario, ann)
    scenario.wait(minutes=10)
    endings.sweep()
    assert (rating_of(ann), list(Game.objects.open())) == (None, [own])


def test_ban_in_mid_recording_changes_no_rating(scenario, ann, bob):
    run_by(scenario, bob)
    play_moves(alone(scenario, ann), ["draw"])
    acts.ban(ann, referee(), "Rude", None, for_cheating=False)
    assert not Game.objects.open().exists()
    assert not Rating.objects.exists()


def test_watching_a_recording_and_never_moving_loses(scenario, ann, bob):
    run_by(scenario, bob)
    ghost_of(alone(scenario, ann))
    assert "Back to your race" in client_of(ann).get("/").text
    scenario.wait(minutes=10)
    endings.sweep()
    assert value_of(ann) < 1500


@pytest.mark.parametrize(("reached_ms", "outcome"), [(4000, "won"), (6000, "lost")])
def test_being_first_to_a_stuck_recordings_count_wins_even_on_leaving(reached_ms, outcome):
    game = Game(status="resigned", cleared=9, cleared_ms=reached_ms, time_ms=9000)
    game.recording = {"time_ms": 8000}
    assert ghosts.outcome_of(game, ghosts.Point(5000, 9)) == outcome


def test_recording_begun_as_a_guest_says_that_it_is_unrated_for_a_rated_account(scenario, ann, bob):
    run_by(scenario, bob)
    rate(ann, 1600)
    game = alone(scenario, guest := create_guest())
    merging.merge(guest.pk, ann)
    assert "Against a recording, unrated" in client_of(ann).get(f"/games/{game.public_id}").text
    win(game)
    assert value_of(ann) == 1600


def test_game_against_the_computer_keeps_nobody_out_of_the_queue_but_a_recording_does(
    scenario, ann, bob
):
    game, client = alone(scenario, ann), client_of(ann)
    assert client.post("/api/v1/match").json()["game"] == game.public_id
    assert client.post("/api/v1/match?anew").json()["seeking"]
    run_by(scenario, bob)
    game = alone(scenario, ann)
    assert client.post("/api/v1/match?anew").json()["game"] == game.public_id


def test_nearest_runner_is_chosen_and_one_with_no_rating_counts_as_1500(scenario, ann, bob):
    rate(cy := account("Cy"), 1900)
    strong, unrated = run_by(scenario, cy), run_by(scenario, bob)
    assert recordings.choose(ann.pk).source == unrated
    rate(ann, 1800)
    assert recordings.choose(ann.pk).source == strong


def test_with_no_fair_run_to_offer_it_is_the_computer_unrated(scenario, ann, bob):
    run_by(scenario, ann)
    scenario.solo(bob, won=False)
    scenario.daily(bob)
    scenario.solo(bob, rules="relaxed")
    run_by(scenario, bob, seconds=601)
    set_voided(run_by(scenario, bob), True)
    Report.objects.create(topic="flag", player=bob, game=run_by(scenario, bob), status="dismissed")
    seen = run_by(scenario, bob)
    endings.stop(challenges.start_challenge(ann, seen.public_id, "test"), Game.Status.RESIGNED)
    win(challenges.start_challenge(bob, Game.objects.filter(user=bob)[0].public_id, "test"))
    _, first, _ = started_race(bob, account("Still playing"))
    win(first)
    Report.objects.filter(game=first).delete()
    run_by(scenario, cheat := account("Cheat"))
    acts.ban(cheat, referee(), "A solver", None)
    run_by(scenario, blocker := account("Blocker"))
    Block.objects.create(blocker=blocker, blocked=ann)

    game = alone(scenario, ann)
    assert (game.pace, game.recording, game.challenge) == ("steady", None, None)
    assert "Against the computer, unrated" in client_of(ann).get(f"/games/{game.public_id}").text
    win(game)
    assert rating_of(ann) is None


def test_one_runner_is_rated_three_times_a_day_and_a_ban_refunds_those_who_lost(scenario, ann, bob):
    for _ in range(5):
        run_by(scenario, bob)
    for _ in range(4):
        endings.stop(game := alone(scenario, ann), Game.Status.RESIGNED)
    assert "Against a recording, unrated" in client_of(ann).get(f"/games/{game.public_id}").text
    assert rating_of(ann)["races"] == 3
    scenario.wait(days=1)
    game = alone(scenario, ann)
    acts.ban(bob, referee(), "A solver", None)
    endings.stop(game, Game.Status.RESIGNED)
    assert rating_of(ann) == {"value": 1500, "races": 0, "provisional": True}
    assert RatingChange.objects.filter(kind="refund").count() == 4
    assert audit_faults() == []


def test_recording_outlasts_its_runners_account(scenario, ann, bob):
    run_by(scenario, bob)
    game = alone(scenario, ann)
    deletion.close_account(bob)
    deletion.erase_closed_accounts()
    win(game)
    assert (ghost_of(game)["name"], ghost_of(game)["outcome"]) == (None, "won")
    assert value_of(ann) > 1500


def test_points_won_from_recordings_lower_the_rating_of_later_ones(scenario, ann, bob):
    for _ in range(2):
        run_by(scenario, bob)
    win(first := alone(scenario, ann))
    gained = Rating.objects.get(user=ann).mu - 1500
    assert first.recorded.mu == 1500
    assert alone(scenario, ann).recorded.mu == pytest.approx(1500 - gained / 10)
