"""Recordings as a site has them in store. ``tests/promises`` has some that a release wrote."""

import pytest
from django.test import Client

from games import stopping
from games.models import Game
from games.play import contests, start
from games.races.state import RACE_LIMIT
from games.review import challenges
from leaderboard.ratings import changes
from moderation import acts
from pyramid_site.workflows import erasure
from pyramid_site.workflows import players as workflows
from tests.factories import client_of, play_moves, win
from tests.social.matching.queue import audit_faults, rating_of, referee, value_of

RUN_MS = 61_234


def recording(scenario, player, runner):
    """An open race against a win in two halves, the first after ten seconds."""
    source = scenario.start_solo(runner)
    line = source.deal.line.split()
    scenario.wait(seconds=10)
    half = play_moves(source, line[: len(line) // 2]).cleared
    scenario.wait(milliseconds=RUN_MS - 10_000)
    play_moves(source, line[len(line) // 2 :])
    run = {"points": [[0, 0], [10_000, half], [RUN_MS, 28]], "status": "won", "time_ms": RUN_MS}
    return start.create(
        player, source.deal, RACE_LIMIT, mode=Game.Mode.RECORDING, challenge=source, run=run
    )


def ghost_of(game):
    return client_of(game.user).get(f"/api/v1/games/{game.public_id}/ghost").json()


def all_shown_of(game):
    """Every page and answer about a game, to its player and to a stranger, as one text."""
    pages = [f"/games/{game.public_id}{page}" for page in ("", "/review", "/shuffle")]
    api = ("", "/ghost", "/ending", "/rating")
    pages += [f"/api/v1/games/{game.public_id}{route}" for route in api]
    pages += [f"/challenge/{game.public_id}", f"/practice?game={game.public_id}"]
    pages += [f"/players/{game.user.username}", f"/api/v1/players/{game.user.username}"]
    pages += ["/", "/stats", "/inbox", "/api/v1/me/games", "/accounts/games.json"]
    clients = (client_of(game.user), Client())
    return "".join(client.get(page).text for client in clients for page in pages)


def test_open_recording_shows_only_the_past_and_can_be_won_but_rates_nobody(scenario, ann, bob):
    game = recording(scenario, ann, bob)
    view = client_of(ann).get(f"/api/v1/games/{game.public_id}").json()
    assert (view["challenge"], view["seed"], view["recording"]) == (None, None, True)
    scenario.wait(seconds=30)
    ghost = ghost_of(game)
    assert (ghost["name"], ghost["points"][-1][0], ghost["time_ms"]) == (None, 10_000, None)
    assert "Against a recording, unrated" in client_of(ann).get(f"/games/{game.public_id}").text

    win(game)
    ghost = ghost_of(game)
    assert (ghost["name"], ghost["outcome"], ghost["time_ms"]) == ("Bob", "won", RUN_MS)
    assert (rating_of(ann), rating_of(bob), audit_faults()) == (None, None, [])


def test_private_runner_is_revealed_nowhere_until_they_are_public_again(scenario, ann, bob):
    game = recording(scenario, ann, bob)
    source = game.challenge
    bob.is_private = True
    bob.save()

    def revealed(game):
        text = all_shown_of(game)
        signs = (">Bob<", '"Bob"', source.public_id, f" {RUN_MS}", f":{RUN_MS}", "[10000,")
        return {each for each in signs if each in text}

    scenario.wait(seconds=90)
    assert revealed(game) == set()
    win(game)
    again = win(challenges.start_challenge(ann, source.public_id, "test"))
    assert (revealed(game), revealed(again)) == (set(), set())
    assert (ghost_of(game)["private"], ghost_of(game)["outcome"]) == (True, "lost")
    assert "Race with a recording" in client_of(ann).get("/stats").text

    bob.is_private = False
    bob.save()
    assert len(revealed(game)) == 6


def test_private_player_who_sends_a_challenge_is_named_in_it(scenario, ann, bob):
    bob.is_private = True
    bob.save()
    answer = challenges.start_challenge(ann, scenario.solo(bob).public_id, "test")
    assert ghost_of(answer)["name"] == "Bob"


def test_leaving_a_recording_loses_even_when_ahead(scenario, ann, bob):
    game = recording(scenario, ann, bob)
    stopping.stop(play_moves(game, game.deal.line.split()[:-1]), Game.Status.RESIGNED)
    assert [ghost_of(game)[field] for field in ("outcome", "reason")] == ["lost", "resigned"]
    client = client_of(ann)
    assert '"reason": "resigned"' in client.get(f"/games/{game.public_id}/review").text
    assert "Fell short" in client.get("/stats").text


def test_recording_given_up_before_a_move_is_in_the_history(scenario, ann, bob):
    stopping.stop(game := recording(scenario, ann, bob), Game.Status.RESIGNED)
    assert f"/games/{game.public_id}/review" in client_of(ann).get("/stats").text


@pytest.mark.parametrize(("reached_ms", "outcome"), [(4000, "won"), (6000, "lost")])
def test_being_first_to_a_stuck_recordings_count_wins_even_on_leaving(reached_ms, outcome):
    game = Game(status="resigned", cleared=9, cleared_ms=reached_ms, time_ms=9000)
    game.run = {"time_ms": 8000, "points": [[5000, 9]]}
    assert contests.decide(game)[0] == outcome


def test_points_lost_to_a_recording_come_back_when_its_runner_is_banned(scenario, ann, bob):
    game = recording(scenario, ann, bob)
    stopping.stop(game, Game.Status.RESIGNED)
    facts = {"kind": "recording", "game": game, "opponent": bob, "opponent_game": game.challenge}
    changes.change(changes.load([ann.pk])[ann.pk], -22, 1, outcome="lost", **facts)
    assert value_of(ann) < 1500
    acts.ban(bob, referee(), "A solver", None)
    assert (value_of(ann), audit_faults()) == (1500, [])


def test_recording_outlasts_its_runners_account(scenario, ann, bob):
    game = recording(scenario, ann, bob)
    workflows.close_account(bob)
    erasure.erase_closed_accounts()
    win(game)
    assert (ghost_of(game)["name"], ghost_of(game)["outcome"]) == (None, "won")
