from functools import partial
from random import Random

import pytest
from django.test import Client

from games import stopping
from games.analysis import composing, judging
from games.engine import Move
from games.models import DailyDeal, Deal, Game
from games.puzzles import losses, pool, tasks
from games.puzzles.models import Loss, Puzzle
from tests.factories import account, client_of, issue_ban, play_moves, pool_deck, started_race
from tests.games.puzzles.made import ask, end_next, lost_at_random, position_of, send, winning
from tests.games.review.games import lost, resigned, solo, won
from tests.playing import THURSDAY

pytestmark = pytest.mark.django_db


@pytest.fixture
def good_mistake(monkeypatch):
    """A deck, and moves up to a mistake that makes a good puzzle under a seeded disguise."""
    monkeypatch.setattr(losses, "Random", partial(Random, 0))
    random = Random(1)
    while True:
        dealt, moves = lost_at_random(random)
        _, kept, before = judging.judge(dealt, moves)
        if composing.compose(before, Random(0)):
            return " ".join(map(str, dealt.cards)), kept


def test_own_losing_positions_come_round_until_they_are_put_right():
    ann = account("Ann")
    client = client_of(ann)
    assert ask(client, mode="mistakes").json()["code"] == "no_mistakes"
    (older, _), (newer, seq) = lost(ann, seed=3), lost(ann, seed=4)
    won(ann), resigned(solo(ann), ["draw"]), resigned(solo(ann, "one-pass"), ["draw"])
    page = client.get("/stats").text
    assert "Replay 2 mistakes" in page
    assert "Stopped while it could still be won" in page
    assert Loss.objects.count() == 3
    assert 'id="mistakes"' not in Client().get("/players/Ann").text

    view, verdict = end_next(client, False, mode="mistakes")
    assert (view["game"], view["cards"], view["url"]) == (
        newer.public_id,
        newer.deal.cards.split(),
        None,
    )
    assert view["moves"] == list(
        newer.moves.order_by("seq").values_list("text", flat=True)[: seq - 1]
    )
    assert (verdict["rating_change"], verdict["player"]["mistakes"]) == (None, 2)
    assert end_next(client, True, mode="mistakes")[0]["game"] == older.public_id
    assert end_next(client, False, mode="mistakes")[0]["id"] == view["id"]
    retried = send(client, view, winning(position_of(view)), retry=True).json()
    assert (retried["player"]["mistakes"], retried["player"]["rating"]) == (0, None)
    assert ask(client, mode="mistakes").status_code == 404
    assert ask(client_of(account("Bob"))).json()["game"] is None


def test_a_daily_is_mined_only_once_it_is_over_once_for_all_and_in_disguise(scenario, good_mistake):
    deck, moves = good_mistake
    deal = pool_deck(deck)
    Deal.objects.update(in_stock=False)
    DailyDeal.objects.create(date=THURSDAY, deal=deal)
    ann, bob = account("Ann"), account("Bob")
    games = [resigned(scenario.start_daily(player), moves) for player in (ann, bob)]
    losses.study_newest(), losses.mine()
    assert ask(client_of(ann), mode="mistakes").status_code == 404
    assert "1 game must wait" in client_of(ann).get("/stats").text
    assert (Loss.objects.count(), Puzzle.objects.count()) == (0, 0)

    scenario.wait(days=1)
    losses.study_newest(), losses.mine()
    puzzle = Puzzle.objects.get()
    assert list(Loss.objects.values_list("losing_move", flat=True)) == [len(moves)] * 2
    assert puzzle.game is None
    assert sum(map(str.__eq__, puzzle.cards.split(), deck.split())) < 10
    text = Client().get(f"/puzzles/{puzzle.public_id}").text
    assert not [each for each in ("Ann", deal.seed, games[0].public_id) if each in text]

    own = ask(client_of(ann), mode="mistakes").json()
    DailyDeal.objects.update(date=THURSDAY.replace(day=30))
    assert client_of(ann).get(f"/api/v1/puzzles/{own['id']}").json()["code"] == "live"


def test_a_race_waits_for_its_last_player_and_a_banned_players_loss_is_not_mined(good_mistake):
    deck, moves = good_mistake
    pool_deck(deck)
    _, first, second = started_race(ann := account("Ann"), account("Bob"))
    resigned(first, moves)
    losses.study_newest()
    assert not Loss.objects.exists()
    stopping.stop(play_moves(second, ["draw"]), Game.Status.RESIGNED)
    issue_ban(user=ann, reason="Bot")
    losses.study_newest(), losses.mine()
    assert (Loss.objects.get().game, Puzzle.objects.count()) == (first, 0)


def test_the_task_fills_every_band_then_rests_and_passes_over_a_broken_game(settings, caplog):
    settings.PUZZLE_POOL_SIZE = 1
    game, _ = lost(account("Ann"))
    game.moves.filter(seq=1).update(text=str(Move.removal(0)))
    while len(pool.fresh_counts()) < composing.BANDS:
        tasks.keep_pool()
    tasks.keep_pool()
    assert pool.fresh_counts() == dict.fromkeys(range(composing.BANDS), 1)
    assert Loss.objects.get().cause == Loss.UNREADABLE
    assert caplog.text.count("cannot be replayed") == 1
