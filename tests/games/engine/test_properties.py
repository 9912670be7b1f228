"""Seeded random games, held against a table of plain lists that shares no logic with the engine."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine import RULE_SETS, IllegalMove, Move, Position, Rules, shuffle

PYRAMID_SETS = [name for name, rules in RULE_SETS.items() if rules.game == "pyramid"]
HOUSE_RULES = [
    "classic,overlap",
    "classic,open-stock",
    "classic,passes=2,overlap,clear-all",
    "double,passes=1",
]


class ListTable:
    def __init__(self, cards, rules):
        self.ranks, self.rules = [card.rank for card in cards], rules
        rows = rules.layout.rows
        at = {
            place: index
            for index, place in enumerate((r, c) for r in range(rows) for c in range(r + 1))
        }
        self.covers = {
            index: {at[below] for below in ((r + 1, c), (r + 1, c + 1)) if below in at}
            for (r, c), index in at.items()
        }
        if rules.layout.columns:
            self.covers |= {index: {index + 8} for index in range(28, 52)}
        self.laid = set(self.covers)
        self.stock, self.waste, self.passes = list(range(len(self.laid), len(cards))), [], 1

    def removals(self, stock, waste):
        free = [at for at in self.laid if not self.covers[at] & self.laid]
        playable = free + waste[-1:] + (stock[:1] if self.rules.open_stock else [])
        groups = [*combinations(playable, 1), *combinations(playable, 2)]
        if self.rules.overlap:
            groups += [(a, b) for a in self.laid for b in free if self.covers[a] & self.laid == {b}]
        return {Move.removal(*each) for each in groups if sum(self.ranks[at] for at in each) == 13}

    def turn(self, stock, waste, passes):
        if stock:
            return "draw", (stock[self.rules.draw :], waste + stock[: self.rules.draw], passes)
        if waste and passes != self.rules.passes:
            return "recycle", (waste, [], passes + 1)
        return None, None

    def moves(self):
        turn, _ = self.turn(self.stock, self.waste, self.passes)
        return self.removals(self.stock, self.waste) | ({Move.parse(turn)} if turn else set())

    def can_reach_removal(self):
        piles = (self.stock, self.waste, self.passes)
        while piles and piles[2] < self.passes + 4:
            if self.removals(*piles[:2]):
                return True
            _, piles = self.turn(*piles)
        return False

    def play(self, move):
        if not move.positions:
            _, (self.stock, self.waste, self.passes) = self.turn(
                self.stock, self.waste, self.passes
            )
        self.laid -= set(move.positions)
        self.stock = [at for at in self.stock if at not in move.positions]
        self.waste = [at for at in self.waste if at not in move.positions]


@pytest.mark.parametrize("name", [*PYRAMID_SETS, *HOUSE_RULES])
@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(seed=st.binary(min_size=32, max_size=32), random=st.randoms(use_true_random=True))
def test_random_games_keep_to_the_rules(name, seed, random):
    rules = Rules.parse(name)
    cards = shuffle(seed.hex(), rules.packs)
    position, table = Position.deal(cards, rules), ListTable(cards, rules)
    removed, shown = set(), set(table.laid)
    for _ in range(250):
        assert (list(position.stock), list(position.waste)) == (table.stock, table.waste)
        left = {at for at in range(len(cards)) if position.left >> at & 1}
        assert left == {*table.laid, *table.stock, *table.waste} == set(range(len(cards))) - removed
        shown |= {*table.waste, *(table.stock[:1] if rules.open_stock else [])}
        assert {at for at, card in enumerate(position.visible) if card} == shown
        assert position.is_won == left.isdisjoint(range(rules.to_clear))
        assert position.is_stuck == (not position.is_won and not table.can_reach_removal())

        legal = table.moves()
        assert sorted(position.legal_moves()) == sorted(legal)
        tried = Move.removal(*random.sample(range(len(cards)), random.choice([1, 2])))
        for other in {tried, Move.parse("draw"), Move.parse("recycle")} - legal:
            with pytest.raises(IllegalMove):
                position.play(other)
        if not legal:
            break
        move = random.choice(sorted(legal))
        position = position.play(move)
        table.play(move)
        removed |= set(move.positions)
