"""Random games of Tri-Peaks and Golf, held against the rules written out again as plain lists."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine import IllegalMove, Move, Position, Rules, shuffle
from games.engine.move import DRAW, RECYCLE

COUSINS = ["tri-peaks", "golf", "golf,queen-on-king", "golf,wrap"]
PEAKS = {0: {3, 4}, 1: {5, 6}, 2: {7, 8}, 3: {9, 10}, 4: {10, 11}, 5: {12, 13}, 6: {13, 14}}
PEAKS |= {7: {15, 16}, 8: {16, 17}} | {at: {at + 9, at + 10} for at in range(9, 18)}
GAMES = {"seed": st.binary(min_size=32, max_size=32), "random": st.randoms(use_true_random=True)}


class ListTable:
    def __init__(self, cards, name):
        self.ranks, self.name, self.peaks = [card.rank for card in cards], name, name == "tri-peaks"
        size = 28 if self.peaks else 35
        self.covers = PEAKS if self.peaks else {at: {at + 7} for at in range(35)}
        self.laid, self.waste, self.stock = set(range(size)), [size], list(range(size + 1, 52))
        self.score = self.run = self.longest_run = 0

    def free(self):
        return {at for at in self.laid if not self.covers.get(at, set()) & self.laid}

    def fits(self, rank):
        top = self.ranks[self.waste[-1]]
        if self.name in ("tri-peaks", "golf,wrap"):
            return abs(rank - top) in (1, 12)
        return abs(rank - top) == 1 and (top != 13 or self.name == "golf,queen-on-king")

    def moves(self):
        plays = {str(at) for at in self.free() if self.fits(self.ranks[at])}
        return plays | ({"draw"} if self.stock else set())

    def face_up(self):
        return {*self.waste, *(self.free() if self.peaks else self.laid)}

    def play(self, move):
        if move == "draw":
            self.waste.append(self.stock.pop(0))
            self.run = 0
            return
        self.laid.remove(int(move))
        self.waste.append(int(move))
        self.run += 1
        self.longest_run = max(self.longest_run, self.run)
        self.score += 10 * self.run if self.peaks else 10


def random_game(name, seed, random):
    """Each position of a game that mostly plays when it can, with the model of it."""
    cards = shuffle(seed.hex())
    position, table = Position.deal(cards, Rules.parse(name)), ListTable(cards, name)
    yield position, table
    while table.laid and (moves := sorted(table.moves())):
        move = random.choice(moves[:-1] if moves[:-1] and random.random() < 0.9 else moves)
        position = position.play(Move.parse(move))
        table.play(move)
        yield position, table


@pytest.mark.parametrize("name", COUSINS)
@settings(max_examples=20, derandomize=True, deadline=None, database=None)
@given(**GAMES)
def test_random_games_keep_to_the_rules(name, seed, random):
    earlier, was_face_up = None, set()
    for position, table in random_game(name, seed, random):
        assert (list(position.stock), list(position.waste)) == (table.stock, table.waste)
        assert (set(position.free), position.waste_top) == (table.free(), table.waste[-1])
        assert sorted(map(str, position.legal_moves())) == sorted(table.moves())
        assert position.cleared == position.rules.layout.size - len(table.laid)
        assert position.is_won == (not table.laid)
        assert position.is_stuck == bool(table.laid and not table.moves())
        assert (position.score, position.run) == (table.score, table.run)
        assert position.longest_run == table.longest_run

        face_up = table.face_up()
        assert {at for at, card in enumerate(position.visible) if card} == face_up
        assert position.seen == min(set(range(53)) - face_up)
        assert not earlier or set(position.turned_since(earlier)) == face_up - was_face_up
        earlier, was_face_up = position, face_up


def refusal(position, move):
    with pytest.raises(IllegalMove) as caught:
        position.play(move)
    (phrase,) = caught.value.args
    return phrase.message, phrase.parameters


@pytest.mark.parametrize("name", COUSINS)
@settings(max_examples=4, derandomize=True, deadline=None, database=None)
@given(**GAMES)
def test_every_other_move_is_refused_alike_whatever_lies_face_down(name, seed, random):
    for position, table in random_game(name, seed, random):
        hidden = sorted(set(range(52)) - table.face_up())
        source = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))
        other = position._replace(cards=[position.cards[source.get(at, at)] for at in range(52)])
        pair = Move.removal(*random.sample(range(52), 2))
        for move in {*map(Move.removal, range(53)), pair, DRAW, RECYCLE}:
            if str(move) not in table.moves():
                assert refusal(position, move) == refusal(other, move)


@pytest.mark.parametrize(
    ("written", "spelled"),
    [
        ("golf,wrap,queen-on-king", "golf,wrap"),
        ("Golf, Queen-On-King", "golf,queen-on-king"),
        ("double,passes=3", "double"),
        ("double,passes=1", "double,passes=1"),
        ("double,passes=unlimited", "double,passes=unlimited"),
    ],
)
def test_rules_have_one_spelling(written, spelled):
    assert str(Rules.parse(written)) == spelled
    assert Rules.parse(spelled) == Rules.parse(written)


@pytest.mark.parametrize(
    ("written", "why"),
    [
        ("tri-peaks,wrap", "take no house rules"),
        ("golf,passes=2", "belongs to another game"),
        ("classic,wrap", "belongs to another game"),
        ("double,overlap", "no house rules but passes"),
    ],
)
def test_house_rule_of_another_game_is_refused(written, why):
    with pytest.raises(ValueError, match=why):
        Rules.parse(written)
