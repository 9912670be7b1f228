"""Seeded puzzles against searches that cut nothing."""

from functools import cache
from itertools import combinations
from random import Random

import pytest

from games.analysis import composing, judging, playouts
from games.analysis.choices import Choices
from games.analysis.disguising import disguise
from games.engine import Card, Move, Position, Rules
from tests.games.analysis.test_reasons import table
from tests.games.puzzles.made import composed, lost_at_random
from tests.games.solver.exhaustive import fewest_moves

SLOTS = Rules().layout.slots


class Exhaustive:
    """Tries every removal, with any stock card to hand. It knows nothing of pairs owed."""

    def __init__(self, position):
        self.ranks = [card.rank for card in position.cards]
        self.outcomes = cache(self._outcomes)

    def removals(self, left):
        free = [at for at, slot in enumerate(SLOTS) if left >> at & 1 and not left & slot.covers]
        stock = {self.ranks[at]: at for at in range(51, 27, -1) if left >> at & 1}.values()
        groups = [*combinations(free, 1), *combinations(free, 2)]
        groups += [(at, other) for at in free for other in stock]
        return [each for each in groups if sum(self.ranks[at] for at in each) == 13]

    def _outcomes(self, left):
        """How games can end from here: True is a win."""
        if not left % (1 << 28):
            return frozenset([True])
        following = (left - sum(1 << at for at in each) for each in self.removals(left))
        return frozenset().union(*map(self.outcomes, following)) or frozenset([False])


@cache
def mined():
    random = Random(5)
    mistakes = (judging.judge(*lost_at_random(random)).position for _ in range(80))
    return [puzzle for position in mistakes if (puzzle := composing.compose(position, random))]


def pool():
    return [*map(composed, range(16)), *mined()]


def test_every_verdict_on_the_way_through_each_puzzle_is_that_of_exhaustive_search():
    random, verdicts = Random(1), set()
    assert len(mined()) >= 5
    for puzzle in pool():
        start = puzzle.position
        search, position, moves = Exhaustive(start), start, []
        assert search.outcomes(start.left) == {True, False}
        while not position.is_won:
            assert bool(judging.safe_finish(position)) == (search.outcomes(position.left) == {True})
            sound = []
            for removal in search.removals(position.left):
                tried = judging.with_draws(position, Move.removal(*removal))
                after, judged = position.after(tried), judging.judge(start, moves + tried)
                verdicts.add(judged.status)
                if True in search.outcomes(after.left):
                    assert judged.status == ("solved" if after.is_won else "playing")
                    sound.append(tried)
                else:
                    assert judged.status == "failed"
                    assert judged.position.after(
                        judging.better_line(judged.position, tried[-1])
                    ).is_won
            assert moves or len(sound) < len(search.removals(start.left)), "No pair loses."
            moves += (tried := random.choice(sound))
            position = position.after(tried)
    assert verdicts == {"playing", "solved", "failed"}


def test_verdicts_hold_when_the_engine_makes_every_draw():
    small = sorted(pool(), key=lambda puzzle: puzzle.position.left.bit_count())[:4]
    for start in (puzzle.position for puzzle in small):
        for removal in Choices(start).removals(start.left):
            moves = judging.with_draws(start, removal.move)
            is_lost = fewest_moves(start.after(moves)) is None
            assert (judging.judge(start, moves).status == "failed") == is_lost


def test_the_first_move_that_loses_is_blamed_however_many_follow():
    random = Random(2)
    for _ in range(20):
        dealt, moves = lost_at_random(random)
        status, kept, before = judging.judge(dealt, moves)
        assert (status, before) == ("failed", dealt.after(kept[:-1]))
        assert (judging.is_lost(before), judging.is_lost(dealt.after(kept))) == (False, True)
        assert judging.knot_in(dealt.after(kept))


def test_puzzles_are_short_and_defeat_the_strategies_and_random_play():
    random, shares = Random(3), []
    for puzzle in pool():
        start = puzzle.position
        choices = Choices(start)
        assert 28 - start.cleared <= composing.MAX_CARDS
        winners = [s for s in playouts.STRATEGIES if playouts.strategy_wins(choices, start.left, s)]
        is_warm_up = puzzle in mined() and composing.band_of(puzzle.difficulty) == 0
        assert winners == [] or (is_warm_up and winners == ["count-first"])
        share = playouts.play_out(choices, start.left, "careful", 100, random).share
        shares.append((puzzle.difficulty, share))
        assert playouts.play_out(choices, start.left, "random", 100, random).share < 0.5
    easiest, hardest = sorted(shares)[:6], sorted(shares)[-6:]
    assert sum(share for _, share in easiest) > 1.3 * sum(share for _, share in hardest)


def test_a_disguise_sets_the_same_problem_and_keeps_nothing_of_the_deal():
    random = Random(4)
    for _ in range(30):
        dealt, moves = lost_at_random(random)
        _, kept, real = judging.judge(dealt, moves)
        for position in (real, dealt.after(kept)):
            cards, new_moves = disguise(position, random)
            shown = Position.deal(cards, Rules()).after(new_moves)
            owing = [Choices(each).owing(each.left).bit_count() for each in (position, shown)]
            assert judging.is_lost(shown) == judging.is_lost(position)
            assert owing[0] == owing[1]
            assert sum(new == old for new, old in zip(cards, dealt.cards, strict=True)) < 10


@pytest.mark.parametrize(
    ("placed", "theme"),
    [
        ({0: "7S", 1: "6H", 2: "7D", 28: "6C"}, "count"),
        ({1: "7S", 3: "6H", 5: "7D", 28: "6C", 7: "KS"}, "buried-card"),
        ({0: "6H", 1: "6D", 3: "7S", 5: "7D", 28: "6C", 29: "7C"}, "last-partner"),
    ],
)
def test_theme_says_what_the_mistake_was_about(placed, theme):
    before = table(placed, only=placed, drawn=1)
    seven = next(at for at, card in enumerate(before.cards) if card == Card.parse("7D"))
    assert judging.theme_of(before, Move.removal(seven, 28)) == theme
