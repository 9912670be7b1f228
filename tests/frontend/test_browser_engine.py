"""The browser's engine, held to Python's by ``node --test``."""

import json
import os
import random
import subprocess
from hashlib import sha256
from pathlib import Path

import pytest

from games.engine import RULE_SETS, Position, Rules, shuffle
from games.rule_sets.table_rules import table_rules
from tests.programs import require

HOUSE_RULES = [
    "classic,overlap,clear-all",
    "classic,passes=2,open-stock,overlap",
    "golf,queen-on-king",
    "golf,wrap",
]
GAMES, MAX_LENGTH = 12, 130


def facts(position):
    return [
        sorted(map(str, position.legal_moves())),
        *map(list, (position.stock, position.waste, position.free)),
        position.cleared,
        position.score,
        position.pass_number,
        position.won_on_pass or 0,
        position.run,
        position.longest_run,
    ]


def known(position):
    """Which faces the server has sent by now."""
    return "".join("1" if card else "0" for card in position.visible)


def seeded_game(rules, number):
    """Random play that favours removals, so that games get far."""
    chance = random.Random(f"{rules}:{number}")
    seed = f"{number:064x}"
    positions, moves = [Position.deal(shuffle(seed, rules.packs), rules)], []
    while len(moves) < MAX_LENGTH and (legal := positions[-1].legal_moves()):
        moves.append(chance.choices(legal, [9 if move.positions else 1 for move in legal])[0])
        positions.append(positions[-1].play(moves[-1]))
    return {
        "seed": seed,
        "cards": list(map(str, positions[0].cards)),
        "moves": list(map(str, moves)),
        "positions": [
            {"known": known(each), "stuck": each.is_stuck, "facts": facts(each)}
            for each in positions
        ],
    }


@pytest.mark.slow
def test_browser_engine_agrees_with_python(tmp_path):
    rule_sets = [
        {"rules": table_rules(rules), "games": [seeded_game(rules, n) for n in range(GAMES)]}
        for rules in map(Rules.parse, [*RULE_SETS, *HOUSE_RULES])
    ]
    texts = ["é" * (length % 2) + "7" * length for length in range(140)]
    hashes = [(text, sha256(text.encode()).hexdigest()) for text in texts]
    cases = tmp_path / "cases.json"
    cases.write_text(json.dumps({"ruleSets": rule_sets, "hashes": hashes}))
    assert '"stuck": true' in cases.read_text()

    tests = Path(__file__).with_name("engine.test.js")
    command = [require("node"), "--test", "--test-reporter=tap", tests]
    env = os.environ | {"CASES": str(cases)}
    run = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
    assert f"# pass {5 * len(rule_sets) + 1}\n" in run.stdout
