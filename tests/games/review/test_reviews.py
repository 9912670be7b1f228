import time
from datetime import timedelta

import httpx
import pytest
import time_machine
from django.utils import timezone

from core import limits
from core.refusals import unavailable
from games.deals import solver_pool
from games.engine import Move, Rules
from games.models import Deal, Review
from games.play import start
from games.review import reviews
from games.review.tasks import compute_review
from games.solver import Solution
from tests.factories import account, client_of, deck_with, play_moves, pool_deck, started_race, win
from tests.games.review.games import lost, resigned, solo, won
from tests.services import Redis, running

COMPILING_PATIENCE = 300


def path_of(game):
    return f"/api/v1/games/{game.public_id}/review"


def after(game, seq, line):
    played = game.moves.order_by("seq").values_list("text", flat=True)[:seq]
    return game.deal.position.after(map(Move.parse, [*played, *line]))


@pytest.mark.parametrize("rules", ["classic", "microsoft"])
def test_lost_game_names_the_losing_move_and_a_better_one(ada, review_of, rules):
    game, losing = lost(ada, rules)
    review = review_of(game)
    assert (review["verdict"], review["finding"]) == ("winnable", "losing_move")
    assert (review["losing_move"], review["better_move"]) == (losing, review["line"][0])
    assert after(game, losing - 1, review["line"]).is_won
    assert review["hindsight"] == (rules == "microsoft")


def test_win_is_compared_with_the_fewest_moves(ada, review_of):
    game = won(ada)
    review = review_of(game)
    assert (review["finding"], review["losing_move"], review["better_move"]) == ("won", None, None)
    assert len(review["best_line"]) == review["fewest_moves"] <= game.last_seq
    assert after(game, 0, review["best_line"]).is_won


def test_par_counts_the_moves_up_to_the_cleared_pyramid(ada, review_of):
    game = solo(ada, "par")
    while (game := win(game)).time_ms is not None or not after(game, 999, []).stock:
        game = solo(ada, "par")
    cleared_at = game.last_seq
    review = review_of(resigned(game, ["draw"]))
    assert (review["finding"], review["winnable_until"]) == ("won", cleared_at)


@pytest.mark.parametrize("played", [0, 5])
def test_game_given_up_too_early_shows_how_it_could_be_won(ada, review_of, played):
    game = solo(ada)
    review = review_of(resigned(game, game.deal.line.split()[:played]))
    assert (review["finding"], review["losing_move"]) == ("still_winnable", None)
    assert after(game, played, review["line"]).is_won


def test_deal_that_was_never_winnable_shows_its_buried_card(ada, review_of):
    pool_deck(deck_with({0: "7S", 1: "6C", 7: "6D", 12: "6H", 25: "6S"}))
    review = review_of(resigned(start.start_solo(ada, Rules(), "test"), ["draw"]))
    assert (review["verdict"], review["finding"]) == ("unwinnable", "never_winnable")
    assert (review["losing_move"], review["fewest_moves"]) == (None, None)
    assert (review["reason"]["cards"], review["reason"]["partners"]) == ([0], [1, 7, 12, 25])


def test_spent_budget_is_admitted_and_no_move_is_blamed(ada, review_of, monkeypatch):
    game, _ = lost(ada)
    Deal.objects.update(verdict="", line="")
    monkeypatch.setattr(solver_pool.AWAITED, "run", lambda *_, **__: Solution("unknown"))
    review = review_of(game)
    assert (review["verdict"], review["finding"]) == ("unknown", "unsettled")
    assert (review["losing_move"], review["better_move"]) == (None, None)


def test_polling_queues_one_task_and_another_only_if_that_is_lost(ada, client, queued):
    game = won(ada)
    with time_machine.travel(timezone.now(), tick=False) as clock:
        assert {client.get(path_of(game)).status_code for _ in range(3)} == {202}
        assert queued == [game.pk]
        clock.shift(reviews.QUEUE_TIMEOUT)
        client.get(path_of(game))
    assert queued == [game.pk, game.pk]


def test_review_held_by_a_killed_worker_is_taken_up_when_its_lease_ends(ada, client, queued):
    game = won(ada)
    with time_machine.travel(timezone.now(), tick=False) as clock:
        Review.objects.create(game=game, held_until=timezone.now() + reviews.LEASE)
        compute_review(game.pk)
        assert (client.get(path_of(game)).status_code, queued) == (202, [])
        clock.shift(reviews.LEASE + timedelta(seconds=1))
        client.get(path_of(game))
        compute_review(*queued)
    assert client.get(path_of(game)).status_code == 200


def test_review_is_tried_again_after_the_solver_was_unavailable(ada, client, queued, monkeypatch):
    def refuse(*_, **__):
        raise unavailable()

    game = won(ada)
    client.get(path_of(game))
    with monkeypatch.context() as patch:
        patch.setattr(solver_pool.AWAITED, "run", refuse)
        compute_review(game.pk)
    assert client.get(path_of(game)).status_code == 202
    compute_review(game.pk)
    assert client.get(path_of(game)).status_code == 200


def test_review_of_a_deal_that_crashes_the_solver_ends_unsettled(ada, review_of, monkeypatch):
    def crash(*_, **__):
        raise solver_pool.Crashed

    game, _ = lost(ada)
    monkeypatch.setattr(solver_pool.AWAITED, "run", crash)
    assert review_of(game)["finding"] == "unsettled"


def test_reviews_count_as_solver_work_and_polls_do_not(ada, client, queued, monkeypatch):
    monkeypatch.setattr(limits, "SOLVER_WORK", limits.Limit("solver", 1, 10**9, "Enough."))
    first, second = won(ada), won(ada)
    assert [client.get(path_of(game)).status_code for game in (first, first, second)] == [
        202,
        202,
        429,
    ]
    Review.objects.update(queued_until=timezone.now())  # It has waited behind many others.
    assert (client.get(path_of(first)).status_code, queued) == (202, [first.pk] * 2)


def awaited_review(server, game):
    until = time.monotonic() + COMPILING_PATIENCE
    url = server.url + path_of(game)
    while (response := httpx.get(url, timeout=COMPILING_PATIENCE)).status_code == 202:
        assert time.monotonic() < until
        time.sleep(0.05)
    return response.json()


def test_real_worker_computes_a_review(server):
    game, losing = lost(account("Ada"))
    assert awaited_review(server, game)["losing_move"] == losing


@pytest.mark.slow
def test_review_is_computed_while_the_broker_is_down(start_server):
    game, losing = lost(account("Ada"))
    with running(Redis) as redis:
        server = start_server(REDIS_URL=redis.url)
        redis.kill()
        assert awaited_review(server, game)["losing_move"] == losing


def test_shared_link_has_a_preview_of_the_game(ada, client):
    game, _ = lost(ada)
    page = client.get(f"/games/{game.public_id}/review").text
    assert '<meta property="og:title" content="Ada’s game: review">' in page
    assert f"Classic rules: Ada cleared {game.cleared} of 28 cards." in page


def test_review_of_a_race_holds_both_games(ada, ben):
    _, first, second = started_race(ada, ben)
    line = first.deal.line.split()
    play_moves(second, line[:3])
    win(first)
    resigned(second)
    page = client_of(ben).get(f"/games/{second.public_id}/review").context["page"]
    assert [(game["name"], game["you"], game["moves"]) for game in page["games"]] == [
        ("Ben", True, line[:3]),
        ("Ada", False, line),
    ]
    assert page["race"]["winner"] == 0


def test_race_whose_time_has_just_run_out_is_settled_before_it_is_shown(ada, ben, client):
    race, first, _ = started_race(ada, ben)
    play_moves(first, first.deal.line.split()[:-1])
    with time_machine.travel(race.ends_at + timedelta(seconds=1)):
        shown = client.get(f"/games/{first.public_id}/review").context["page"]["race"]
    assert (shown["phase"], shown["winner"]) == ("finished", 0)
