"""``games.engine`` and ``games.solver`` as a58d94a offered them."""

import inspect
import pickle

import pytest

from games import engine, solver
from games.engine import RULE_SETS, Card, IllegalMove, Move, Position, Rules, commitment, shuffle
from games.solver import Solution, WinRate

SEED = "0" * 63 + "1"
DEALT = Position.deal(shuffle(SEED), Rules.parse("classic"))

SIGNATURES = {
    Card: lambda rank, suit: ...,
    Card.parse: lambda text: ...,
    Move: lambda kind, positions=(): ...,
    Move.parse: lambda text: ...,
    Rules.parse: lambda text: ...,
    Position.deal: lambda cards, rules: ...,
    Position.play: lambda self, move: ...,
    Position.after: lambda self, moves: ...,
    Position.legal_moves: lambda self: ...,
    engine.new_seed: lambda: ...,
    engine.commitment: lambda seed: ...,
    engine.shuffle: lambda seed, packs=1: ...,
    Solution: lambda verdict, moves=None, shortest=False: ...,
    solver.solve: lambda position, *, shortest=False, budget=None: ...,
    solver.win_rate: lambda rules, deals, *, strategy="perfect", seed=0, jobs=1, progress=None: ...,
    solver.warm_up: lambda: ...,
}

SHUFFLES = [
    (
        SEED,
        "c386d8e8d07342f2e39e189c8e6c57bb205bb373fe4e3a6f69404a8bb767b417",
        """KC 6D 9D 9C KS TC 5C 9S 8H KD QD 6H 2H 2D KH 8C TD 3D 7C 7D 3H 7H 4H 8S 9H AH
        5D 3C TS 4S QS 6S 3S QC 4D 8D JC AD AC QH 5S 5H AS 2S JS 4C 7S JD TH 6C JH 2C""",
    ),
    (
        "0123456789abcdef" * 4,
        "a8ae6e6ee929abea3afcfc5258c8ccd6f85273e0d4626d26c7279f3250f77c8e",
        """AC QS KH AH TC 2C 8C 4S 7H 5D JC KD 2D 5C 3C 7C 4H 3H QS 5H AH TH 7D 6H JH JS
        5S QC 3D AC 8H 2C QD 6S KC 8D KS 4D AD 6H 9H 8S 8S 6D AS 5D QH AS JD AD TS 5S
        7H 9D KS JD 5H QC 6C QH 3D 4H 2H 9S KC 7S 8C 9H 3H 2S 9D 9S 6C 4C 3S 5C 7S KD
        TD JC 8D QD 7C JH JS 4S 7D 4D 4C KH TC 2H 9C 6D TD 3S 6S 2D 9C 2S 8H TH TS 3C""",
    ),
]


@pytest.mark.parametrize(("seed", "digest", "deck"), SHUFFLES, ids=["one pack", "two packs"])
def test_the_shuffle_never_changes(seed, digest, deck):
    cards = deck.split()
    assert [str(card) for card in shuffle(seed, len(cards) // 52)] == cards
    assert commitment(seed) == digest


def test_the_released_names_are_exported():
    values = {"RULE_SETS", "Card", "IllegalMove", "Move", "Position", "Rules"}
    assert values | {"commitment", "new_seed", "shuffle"} <= set(engine.__all__)
    assert {"Solution", "Verdict", "WinRate", "solve", "warm_up", "win_rate"} <= set(solver.__all__)


@pytest.mark.parametrize("function", SIGNATURES, ids=lambda function: function.__qualname__)
def test_a_released_call_still_means_the_same(function):
    signature = inspect.signature(function)
    released = inspect.signature(SIGNATURES[function]).parameters
    for index, (name, old) in enumerate(released.items()):
        new = signature.parameters[name]
        assert (new.kind, new.default) == (old.kind, old.default), name
        assert old.kind == old.KEYWORD_ONLY or list(signature.parameters)[index] == name
    # Whatever has been added is optional.
    signature.bind(**dict.fromkeys(released))


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        (Card, "rank suit"),
        (Move, "kind positions"),
        (Solution, "verdict moves shortest"),
        (WinRate, "deals won unknown buried"),
    ],
)
def test_a_tuple_unpacks_as_it_did(kind, fields):
    """A field added to a tuple would break every program that unpacks one."""
    assert issubclass(kind, tuple)
    assert kind._fields == tuple(fields.split())


@pytest.mark.parametrize(
    ("name", "released"),
    [
        ("classic", (52, 28, None, 1, False, False, "pairs")),
        ("one-pass", (52, 28, 1, 1, False, False, "pairs")),
        ("relaxed", (52, 28, 3, 1, False, False, "pairs")),
        ("microsoft", (52, 28, 3, 1, True, False, "pairs")),
        ("traditional", (52, 52, 1, 1, True, False, "pairs")),
        ("par", (52, 28, 3, 1, True, False, "par")),
        ("tuts-tomb", (52, 28, None, 3, False, True, "pairs")),
        ("giza", (52, 52, 1, 1, False, False, "pairs")),
        ("double", (104, 45, 3, 1, True, False, "pairs")),
    ],
)
def test_a_rule_set_keeps_its_name_and_meaning(name, released):
    rules = RULE_SETS[name]
    fields = ("deck_size", "to_clear", "passes", "draw", "open_stock", "overlap", "scoring")
    assert tuple(getattr(rules, field) for field in fields) == released
    assert (str(rules), Rules.parse(name)) == (name, rules)


def test_values_keep_their_spellings():
    card, move = Card.parse("TD"), Move.parse("28+21")
    assert (card.rank, card.suit, card.name, str(card)) == (10, "D", "10 of diamonds", "TD")
    assert (move.kind, move.positions, str(move)) == ("removal", (21, 28), "21+28")
    assert [Move.parse(kind).kind for kind in ("draw", "recycle")] == ["draw", "recycle"]
    rules = Rules.parse("one-pass,clear-all,overlap,open-stock")
    assert str(rules) == "classic,passes=1,open-stock,overlap,clear-all"


def test_a_position_shows_the_table():
    position = DEALT.play(Move.parse("draw"))
    assert position.free == tuple(range(21, 28))
    assert position.playable == tuple(range(21, 29))
    assert (position.waste, position.stock) == ((28,), tuple(range(29, 52)))
    assert [str(move) for move in position.legal_moves()] == ["22+24", "23+26", "27+28", "draw"]
    position = position.after([Move.parse("27+28")])
    assert (position.score, position.cleared) == (20, 1)
    assert (position.is_won, position.is_stuck) == (False, False)
    with pytest.raises(IllegalMove, match="The King of clubs is still covered"):
        position.play(Move.parse("0"))
    assert issubclass(IllegalMove, ValueError)


def test_solutions_win_and_values_can_be_pickled():
    solution = solver.solve(DEALT)
    assert solution.verdict == "winnable"
    assert DEALT.after(solution.moves).is_won
    rate = WinRate(100, 60, 0, 10)
    assert rate.low < rate.rate == 0.6 < rate.high
    for value in (DEALT, solution, rate):
        assert pickle.loads(pickle.dumps(value)) == value
