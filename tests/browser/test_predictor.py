"""The browser's copies of the rules and of SHA-256, held to Python's."""

import json
import random
from hashlib import sha256

import pytest

from games.engine import RULE_SETS, Position, Rules, shuffle
from games.views.rule_sets import table_rules

HOUSE_RULES = ["classic,overlap,clear-all", "classic,passes=2,open-stock,overlap"]
GAMES, MAX_LENGTH = 12, 130
REPLAY = """async (text) => {
    const {Position} = await import("/static/js/table/position.js");
    const {rules, games} = JSON.parse(text);
    return JSON.stringify(games.map(({cards, moves, seen}) => seen.map((count, played) => {
        const known = cards.map((card, at) => at < count ? card : null);
        const position = new Position(rules, known).after(moves.slice(0, played));
        const {stock, waste, free, cleared, score, pass, wonOnPass} = position;
        return [position.legalMoves.sort(), stock, waste, free, cleared, score, pass, wonOnPass];
    })));
}"""


def facts(position):
    return [
        sorted(map(str, position.legal_moves())),
        *map(list, (position.stock, position.waste, position.free)),
        position.cleared,
        position.score,
        position.pass_number,
        position.won_on_pass or 0,
    ]


def seeded_game(rules, number):
    """Random play that favours removals, so that games get far."""
    chance = random.Random(f"{rules}:{number}")
    positions, moves = [Position.deal(shuffle(f"{number:064x}", rules.packs), rules)], []
    while len(moves) < MAX_LENGTH and (legal := positions[-1].legal_moves()):
        moves.append(chance.choices(legal, [9 if move.positions else 1 for move in legal])[0])
        positions.append(positions[-1].play(moves[-1]))
    return positions, moves


@pytest.mark.parametrize("name", [*RULE_SETS, *HOUSE_RULES])
async def test_predictor_agrees_with_the_engine_at_every_move(bare_page, name):
    rules = Rules.parse(name)
    played = [seeded_game(rules, number) for number in range(GAMES)]
    games = [
        {
            "cards": list(map(str, positions[0].cards)),
            "moves": list(map(str, moves)),
            "seen": [position.seen for position in positions],
        }
        for positions, moves in played
    ]
    given = json.dumps({"rules": table_rules(rules), "games": games})
    predicted = json.loads(await bare_page.evaluate(REPLAY, given))
    assert predicted == [list(map(facts, positions)) for positions, _ in played]


async def test_sha256_is_right_at_every_length_round_a_block(bare_page):
    texts = ["é" * (length % 2) + "7" * length for length in range(140)]
    script = "async texts => texts.map((await import('/static/js/sha256.js')).sha256)"
    assert await bare_page.evaluate(script, texts) == [
        sha256(text.encode()).hexdigest() for text in texts
    ]
