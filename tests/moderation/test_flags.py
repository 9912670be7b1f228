import pytest
import time_machine
from django.db import transaction
from django.utils import timezone

from accounts.models import Ban
from games import hooks, stopping
from games.engine import Rules
from games.engine.cards import RANKS, SUITS
from games.models import Deal, Report
from games.play import start
from games.review import challenges
from moderation.admin.display import page_of
from tests.factories import account, deck_with, pool_deck, started_race
from tests.moderation.staff import daily_game, human, solo_game, win_taking


@pytest.fixture(autouse=True)
def _clock_stands_still():
    with time_machine.travel(timezone.now(), tick=False):
        yield


def with_best_line_known(game):
    Deal.objects.filter(pk=game.deal_id).update(fewest_moves=len(game.deal.winning_moves))
    return game


def long_runs():
    """A deal of Golf in which each of four draws starts a run, so that few cards start one."""
    runs = [[*range(2, 13)], [*range(2, 13)], [*range(2, 9)], [*range(2, 8)]]
    spare = {rank: [rank + suit for suit in SUITS] for rank in RANKS}
    played = [spare[RANKS[rank - 1]].pop() for run in runs for rank in run]
    placed = dict(enumerate(reversed(played))) | {35: "KS"} | dict(enumerate(spare["A"], 36))
    positions = iter(range(34, -1, -1))
    line = [move for run in runs for move in ("draw", *(str(next(positions)) for _ in run))]
    return pool_deck(deck_with(placed), "golf", " ".join(line))


@pytest.mark.parametrize("seconds_for", [human, lambda seq: human(seq) / 4])
def test_win_at_a_human_pace_is_not_flagged_even_if_quick(ann, seconds_for):
    assert win_taking(solo_game(ann), seconds_for).status == "won"
    assert not Report.objects.exists()


@pytest.mark.parametrize(
    ("seconds_for", "evidence"),
    [
        (lambda seq: human(seq) / 20, "s a move"),
        (lambda seq: 90 if seq == 1 else 0.01, "half of the removals"),
        (lambda seq: 1.5, "Even timing"),
        (lambda seq: 30 if seq == 9 else 1.5 + seq % 3 / 50, "Even timing"),
    ],
    ids=["too quick", "waits then rushes", "metronome", "metronome with a pause"],
)
def test_inhuman_timing_reaches_a_moderator_and_punishes_nobody(mod, ann, seconds_for, evidence):
    game = win_taking(daily_game(ann), seconds_for)
    flag = Report.objects.get(topic="flag", player=ann, game=game, reporter=None, status="open")
    assert evidence in mod.get(page_of(flag)).text
    assert game.result.voided_at is None
    assert not Ban.objects.exists()


@pytest.mark.parametrize(
    ("draw", "first_of_run", "rest_of_run", "evidence"),
    [
        (0.4, lambda seq: 0.7 + seq % 5 / 10, 0.14, None),
        (0.3, lambda seq: 0.8 + seq % 5 / 2, 0.3, None),
        (0.05, lambda seq: 0.05 + seq % 5 / 100, 0.1, "s a move"),
        (3, lambda seq: 0.02, 0.02, "half of the runs’ first cards"),
        (0.9, lambda seq: 0.9, 0.9, "Even timing"),
    ],
    ids=["quick", "in rhythm", "too quick", "does not look", "metronome"],
)
def test_runs_may_be_tapped_out_fast_but_their_first_cards_take_a_look(
    ann, draw, first_of_run, rest_of_run, evidence
):
    line = long_runs().line.split()

    def seconds_for(seq):
        if line[seq - 1] == "draw":
            return draw
        return first_of_run(seq) if line[seq - 2] == "draw" else rest_of_run

    game = start.start_solo(ann, Rules.parse("golf"), "test")
    assert win_taking(game, seconds_for).status == "won"
    details = Report.objects.values_list("details", flat=True).first()
    assert evidence in details if evidence else details is None


def test_race_win_is_checked_too(ann):
    _, game, _ = started_race(ann, account("Bob"))
    win_taking(game, lambda seq: 0.05)
    assert Report.objects.get().game == game


def test_best_line_is_flagged_at_the_first_attempt_only(ann):
    win_taking(with_best_line_known(daily_game(ann)), human)
    assert "Fewest moves" in Report.objects.get().details

    bob = account("Bob")
    stopping.stop(daily_game(bob), "resigned")
    assert win_taking(daily_game(bob), human).status == "won"
    assert not bob.reports.exists()


def test_best_line_on_a_fresh_deal_is_only_luck(ann):
    assert win_taking(with_best_line_known(solo_game(ann)), human).status == "won"
    assert not Report.objects.exists()


def test_best_line_found_after_the_game_adds_to_its_one_flag(ann):
    game = with_best_line_known(win_taking(daily_game(ann), lambda seq: 0.05))
    with transaction.atomic():
        hooks.solve_deal(Deal.objects.get(pk=game.deal_id), False)
    evidence = Report.objects.get().details.splitlines()
    assert [line.split(":")[0] for line in evidence] == ["Pace", "Fewest moves"]


def test_unranked_win_is_never_flagged(ann):
    first = win_taking(solo_game(ann), human)
    again = challenges.start_challenge(ann, first.public_id, "test")
    assert win_taking(again, lambda seq: 0.01).status == "won"
    assert not Report.objects.exists()
