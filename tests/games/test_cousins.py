"""Tri-Peaks and Golf go wherever rules are taken, and stay out of what is Pyramid's."""

from itertools import chain

import pytest

from games import audit
from games.players import export
from games.puzzles import losses
from games.puzzles.models import Loss
from games.review import challenges, ghosts, tasks
from tests.factories import account, client_of, play_moves, pool_deal, started_race, win
from tests.games.review.games import lost
from tests.playing import assert_summaries_equal_a_rebuild, names_on, tally_of


@pytest.mark.parametrize(
    ("rules", "title"),
    [
        ("tri-peaks", "Tri-Peaks Solitaire: Standard"),
        ("golf,wrap", "Golf Solitaire: Wrap"),
    ],
)
def test_a_cousin_is_raced_reviewed_ranked_exported_and_audited(
    scenario, monkeypatch, rules, title
):
    monkeypatch.setattr(tasks.compute_review, "apply_async", lambda args, **_: None)
    ada, ben, cyd = map(account, ["Ada", "Ben", "Cyd"])
    client, deal = client_of(ada), pool_deal(rules)
    race, won, drawn_out, behind = started_race(ada, ben, rules, others=[cyd])
    scenario.end(won, 50)
    # Nobody is stuck while there is a stock.
    for game in (behind, drawn_out):
        position, line = deal.position, []
        while not position.is_stuck:
            line.append(position.legal_moves()[-1])
            position = position.play(line[-1])
        scenario.wait(seconds=1)
        assert play_moves(game, line).status == "stuck"
    race.refresh_from_db()
    assert (race.closed, race.winner) == ("finished", 0)

    answer = challenges.start_challenge(account("Dee"), won.public_id, "test")
    assert ghosts.ghost_view(answer, answer.user)["points"][-1] == (
        50_000,
        deal.position.rules.to_clear,
    )
    lesson = f'href="/how-to-play#{position.rules.game}"'
    for path in (f"/races/{race.code}", f"/games/{answer.public_id}"):
        page = client_of(answer.user).get(path).text
        assert f"{title}</h1>" in page
        assert lesson in page
    assert lesson in client.get(f"/challenge/{won.public_id}").text
    win(answer)
    pool_deal(rules)
    paced = ghosts.start_against_computer(ben, position.rules, "swift", "test")
    assert ghosts.ghost_view(paced, ben)["pace"] == "swift"

    game, losing = lost(ada, rules)
    path = f"/api/v1/games/{game.public_id}/review"
    assert client.get(path).status_code == 202
    tasks.compute_review(game.pk)
    review = client.get(path).json()
    assert (review["losing_move"], review["hindsight"]) == (losing, True)
    assert "pair" not in review["reason"]["text"]

    assert (tally_of(ada, rules).played, tally_of(ada, rules).best_ms) == (2, 50_000)
    assert names_on(f"fastest:{rules}") == ["Ada"]
    assert "Ada" in client_of(ben).get(f"/leaderboard/fastest?rules={rules}").text
    scores = [each["score"] for each in chain(*export.games_of(ada))]
    assert scores[0] == deal.position.after(deal.winning_moves).score
    assert not [faults for _, faults in [*audit.audit_games(), *audit.audit_races()] if faults]
    assert_summaries_equal_a_rebuild()

    losses.study_newest()
    losses.study_own(ada)
    assert not Loss.objects.exists()


@pytest.mark.parametrize(
    ("route", "asked", "code"),
    [
        ("games", {"daily": "today"}, "malformed"),
        ("match", {}, "bad_rules"),
        ("puzzles", {}, "bad_rules"),
    ],
)
def test_what_is_pyramids_refuses_another_game(client, db, route, asked, code):
    response = client.post(f"/api/v1/{route}", asked | {"rules": "golf"}, "application/json")
    assert (response.status_code, response.json()["code"]) == (400, code)
    assert "always Classic Pyramid" in response.json()["message"]
