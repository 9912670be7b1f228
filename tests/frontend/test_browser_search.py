"""The search that deals and hints offline, held to Python's engine and solver."""

import json
import subprocess
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from games.deals.grading import EASES
from games.engine import RULE_SETS, Move, Position, Rules, shuffle
from games.rule_sets.table_rules import table_rules
from games.solver import dealing, solve
from tests.programs import require

HOUSE_RULES = ["classic,clear-all", "relaxed,open-stock,overlap,clear-all", "golf,wrap"]
ALL_RULES = [*map(Rules.parse, [*RULE_SETS, *HOUSE_RULES])]


def ask(questions):
    command = [require("node"), Path(__file__).with_name("search.js")]
    asked = json.dumps([each | {"rules": table_rules(each["rules"])} for each in questions])
    run = subprocess.run(command, input=asked, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


def dealt(seed, rules):
    return Position.deal(shuffle(seed, rules.packs), rules)


@pytest.mark.slow
def test_every_rule_set_gets_a_deal_that_its_line_wins():
    deals = ask([{"rules": rules} for rules in ALL_RULES])
    for rules, deal in zip(ALL_RULES, deals, strict=True):
        assert dealt(deal["seed"], rules).after(map(Move.parse, deal["line"])).is_won, deal


@pytest.mark.slow
def test_deal_of_a_difficulty_has_about_that_ease():
    easy, hard = ask([{"rules": Rules(), "ease": EASES[name]} for name in ("easy", "hard")])
    for deal, (least, most) in ((easy, (0.55, 1)), (hard, (0, 0.65))):
        assert least <= dealing.measure_ease(dealt(deal["seed"], Rules()), Random(0)) <= most


@pytest.mark.slow
def test_verdicts_in_play_are_the_solvers():
    questions, positions = [], []
    for rules in ALL_RULES:
        for number in range(8):
            seed, chance, moves = f"{number:064x}", Random(number), []
            position = dealt(seed, rules)
            while len(moves) < 4 * number and (legal := position.legal_moves()):
                moves.append(chance.choices(legal, [9 if m.positions else 1 for m in legal])[0])
                position = position.play(moves[-1])
            questions.append({"rules": rules, "seed": seed, "moves": [*map(str, moves)]})
            positions.append(position)
    answers = ask(questions)
    for question, position, answer in zip(questions, positions, answers, strict=True):
        if answer["verdict"] == "winnable":
            assert position.after(map(Move.parse, answer["line"])).is_won, question
        elif answer["verdict"] == "unwinnable":
            assert solve(position).verdict == "unwinnable", question
    verdicts = Counter(answer["verdict"] for answer in answers)
    assert min(verdicts["winnable"], verdicts["unwinnable"]) > verdicts["unknown"]


@pytest.mark.slow
def test_difficulty_is_graded_as_on_the_server():
    for name, (least, under) in EASES.items():
        assert dealing.difficulty(least) == dealing.difficulty(min(under - 0.001, 1)) == name
    seeds, classic = [f"{number:064x}" for number in range(10)], Rules()
    eases = [dealing.measure_ease(dealt(seed, classic), Random(0)) for seed in seeds]
    assert max(eases) - min(eases) > 0.7
    # Each is a share of 200 random playouts, so this is five standard errors at the widest.
    measured = ask([{"rules": classic, "seed": seed} for seed in seeds])
    assert measured == pytest.approx(eases, abs=0.25)
