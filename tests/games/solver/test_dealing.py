from random import Random

import pytest

from games.engine import RULE_SETS, Position, Rules, shuffle
from games.solver import dealing
from games.solver.dealing import measure_ease
from tests.games.solver.reference import CLASSIC


def wins(dealt, rules):
    return Position.deal(shuffle(dealt.seed, rules.packs), rules).after(dealt.moves).is_won


@pytest.mark.parametrize("compiled", [True, False])
@pytest.mark.parametrize("name", [*RULE_SETS, "classic,clear-all"])
def test_winnable_deal_comes_with_a_line_that_wins_it(name, compiled, monkeypatch):
    monkeypatch.setattr(dealing, "is_compiled", lambda: compiled)
    monkeypatch.setattr(dealing, "MAX_CPU_SECONDS", 600)
    assert wins(dealing.winnable_deal(Rules.parse(name)), Rules.parse(name))


def test_hopeless_rules_fail_with_a_clear_message(monkeypatch):
    monkeypatch.setattr(dealing, "new_seed", lambda: "0" * 64)
    monkeypatch.setattr(dealing, "MAX_CPU_SECONDS", 0.05)
    with pytest.raises(dealing.NoDealFound, match="classic,passes=1,clear-all"):
        dealing.winnable_deal(Rules.parse("one-pass,clear-all"))


def test_daily_grades_run_from_easy_to_hard():
    deals = [dealing.graded_deal(grade) for grade in range(6)]
    assert all(wins(deal, RULE_SETS["classic"]) for deal in deals)
    eases = [deal.ease for deal in deals]
    assert eases == sorted(set(eases), reverse=True)
    labels = [dealing.difficulty(ease) for ease in eases]
    assert labels == ["easy", "easy", "medium", "medium", "hard", "hard"]


@pytest.mark.parametrize("grade", [-1, 6])
def test_unknown_grade_is_refused(grade):
    with pytest.raises(ValueError, match="from 0 to 5"):
        dealing.graded_deal(grade)


def test_no_playout_wins_an_unwinnable_deal():
    lost = [known.position for known in CLASSIC if known.verdict == "unwinnable"]
    assert {measure_ease(position, Random(1)) for position in lost} == {0}
