import asyncio

import pytest
from django.test import Client

from core.limits import Limit
from games.analysis import judging
from games.engine import Move
from games.puzzles import attempts
from games.puzzles.models import Attempt, Puzzle, Rating
from tests.clients import Player
from tests.factories import account, client_of, session_key_of
from tests.games.puzzles.made import ask, end_next, losing, position_of, send, stored, winning

pytestmark = pytest.mark.django_db


def test_a_new_site_has_a_puzzle_at_once_and_it_is_solved_only_when_cleared(client):
    first, again = ask(client), ask(client)
    view = first.json()
    assert (first.status_code, again.status_code, again.json()) == (201, 200, view)
    assert (view["rules"], len(set(view["cards"])), view["attempt"]["theme"]) == (
        "classic",
        52,
        None,
    )

    line = winning(position_of(view))
    nearly = send(client, view, line[:-1]).json()
    assert (nearly["status"], nearly["better_move"], nearly["finish"]) == (
        "playing",
        None,
        line[-1:],
    )
    send(client, view, line[:1])
    assert ask(client).json()["attempt"]["moves"] == line[:-1]

    solved = send(client, view, line).json()
    assert (solved["status"], solved["better_move"]) == ("solved", None)
    assert solved["player"]["rating"]["value"] == 1500 + solved["rating_change"] > 1500
    assert send(client, view, line).json() == send(client, view, []).json() == solved
    assert ask(client).json()["id"] != view["id"]


def test_the_first_losing_move_ends_it_for_good_and_a_retry_is_not_rated(client):
    puzzle, view = stored(), ask(client).json()
    position = position_of(view)
    assert send(client, view, [], retry=True).json()["code"] == "not_ended"
    failed = send(client, view, [*losing(position), "draw"]).json()
    assert (failed["status"], failed["moves"]) == ("failed", losing(position))
    before = position.after(map(Move.parse, failed["moves"][:-1]))
    instead = before.after(judging.with_draws(before, Move.parse(failed["better_move"])))
    assert not judging.is_lost(instead)
    assert before.after(map(Move.parse, failed["line"])).is_won
    assert failed["reason"]["text"]
    assert failed["reason"]["partners"]
    assert failed["theme"]["name"] == judging.theme_of(before, Move.parse(failed["losing_move"]))

    assert send(client, view, winning(position)).json() == failed
    assert send(client, view, winning(position), retry=True).json()["status"] == "solved"
    rating = Rating.objects.get()
    assert (rating.puzzles, round(rating.value) - 1500) == (1, failed["rating_change"])
    assert rating.value < 1500
    assert Puzzle.objects.get().rating > puzzle.rating


def test_giving_up_is_a_miss_that_shows_the_way(client):
    stored()
    view = ask(client).json()
    verdict = send(client, view, [], give_up=True).json()
    assert (verdict["status"], verdict["losing_move"], verdict["reason"]) == ("failed", None, None)
    assert position_of(view).after(map(Move.parse, verdict["line"])).is_won
    assert verdict["rating_change"] < 0


def test_bad_moves_are_refused_and_cost_nothing(client):
    stored()
    view = ask(client).json()
    trap = losing(position_of(view))
    refused = {
        "illegal_move": [["0"], ["fly"], [*trap, "0+0"]],
        "too_long": [["draw"] * 5001],
        "malformed": ["draw", [1], None],
    }
    for code, bodies in refused.items():
        assert {send(client, view, moves).json()["code"] for moves in bodies} == {code}
    assert ask(client, mode="blitz").json()["code"] == "malformed"
    assert send(client, {"id": "x" * 16}, []).status_code == 404
    assert ask(client).json() == view


def test_the_next_puzzle_is_new_to_the_player_and_near_their_rating():
    for seed, difficulty in enumerate([900, 1350, 1450, 2000]):
        stored(seed, difficulty)
    strong, seen = account("Ann"), []
    Rating.objects.create(user=strong, value=2100, deviation=60)
    assert end_next(client_of(strong), True)[1]["puzzle_rating"] == 2000
    newcomer = Client()
    for _ in range(2):
        seen.append(end_next(newcomer, True)[1]["puzzle_rating"])
        Rating.objects.update(value=1500)
    assert sorted(seen) == [1350, 1450]


def test_a_streak_grows_harder_until_the_first_miss_and_moves_no_rating(client):
    for step in range(12):
        stored(1, 800 + 70 * step)
        stored(1, 810 + 70 * step)
    verdicts = [end_next(client, step < 4, mode="streak")[1] for step in range(5)]
    ratings = [verdict["puzzle_rating"] for verdict in verdicts]
    assert ratings == sorted(ratings)
    assert ratings[0] < ratings[-1]
    assert [verdict["player"]["streak"] for verdict in verdicts] == [1, 2, 3, 4, 0]
    again = ask(client, mode="streak").json()
    assert (again["attempt"]["step"], again["player"]["best_streak"]) == (1, 4)
    assert not Rating.objects.exists()


def test_a_shared_link_opens_for_anyone_and_is_rated_once(client):
    stored()
    view, _ = end_next(client, False)
    friend = Client()
    assert friend.get(f"/puzzles/{view['id']}).", follow=True).status_code == 200
    assert view["url"] == f"http://testserver/puzzles/{view['id']}"
    seen = friend.get(f"/api/v1/puzzles/{view['id']}").json()
    assert (seen["cards"], seen["attempt"], Attempt.objects.count()) == (view["cards"], None, 1)
    assert send(friend, seen, winning(position_of(seen))).json()["rating_change"] > 0
    assert ask(friend).json()["id"] != view["id"]


def test_limits_count_new_puzzles_and_moves(client, monkeypatch):
    stored()
    for name in ("NEW_ATTEMPTS", "JUDGEMENTS"):
        monkeypatch.setattr(attempts, name, Limit(name, 1, 10**9, "Too many."))
    view, _ = end_next(client, True)
    assert (ask(client).status_code, send(client, view, []).status_code) == (429, 429)


@pytest.mark.django_db(transaction=True)
async def test_a_class_starts_at_once_on_a_new_site_and_repeats_are_rated_once(server):
    pupils = [Player(server.url) for _ in range(30)]
    answers = await asyncio.gather(*(pupil.post("/api/v1/puzzles") for pupil in pupils))
    assert {answer.status_code for answer in answers} == {201}
    assert Puzzle.objects.count() < 10

    ann = Player(server.url, session_key_of(account("Ann")))
    await ann.get("/api/v1/me")
    answers = await asyncio.gather(*(ann.post("/api/v1/puzzles") for _ in range(4)))
    assert sorted(answer.status_code for answer in answers) == [200, 200, 200, 201]
    view = answers[0].json()
    path, position = f"/api/v1/puzzles/{view['id']}/moves", position_of(view)
    lines = [winning(position), losing(position)] * 2
    answers = await asyncio.gather(*(ann.post(path, {"moves": line}) for line in lines))
    assert len({answer.json()["status"] for answer in answers}) == 1
    assert Rating.objects.get().puzzles == 1
