"""Each sentence of a proof, against a search that tries every legal move through the engine."""

from collections import Counter
from itertools import accumulate, islice, product
from random import Random

import pytest

from benchmarks.reasons import kind_of_reason, losses
from games.analysis.pairings import Pairings
from games.analysis.proofs import MAX_DEPTH, find_proof
from games.analysis.reasons import why_lost, why_unwinnable
from games.engine import Move, Position, Rules
from games.models import Review
from games.solver import solve
from tests.games.analysis.test_losing_move import dealt
from tests.games.analysis.test_reasons import table
from tests.games.review.games import lost
from tests.games.solver.exhaustive import late_position


class Futures:
    """Every position that can follow one, and every pair made on the way."""

    def __init__(self, start):
        self.start, self.pairs = start, set()
        found, waiting = {}, [start]
        while waiting:
            here = waiting.pop()
            key = here.left, here.stock[:1], here.rules.passes and here.pass_number
            if key not in found:
                found[key] = here
                moves = here.legal_moves()
                self.pairs |= {move.positions for move in moves if len(move.positions) == 2}
                waiting += map(here.play, moves)
        self.positions = list(found.values())

    def can_pair(self, card, other):
        return tuple(sorted((card, other))) in self.pairs

    def where(self, gone, kept=()):
        gone, kept = (sum(1 << at for at in cards) for cards in (gone, kept))
        return [here for here in self.positions if here.left & (gone | kept) == kept]

    def pairs_made(self, here):
        return (
            sum(self.start.cards[at].rank != 13 for at in cards_in(self.start.left ^ here.left))
            // 2
        )


def cards_in(mask):
    return [at for at in range(mask.bit_length()) if mask >> at & 1]


def check_step(futures, step):
    face_up, (lack, _, wait, until) = futures.start.rules.layout.size, step.bar
    for pair in product(step.cards, step.others):
        assert not futures.can_pair(*pair)
        cleared = futures.where(gone=lack.cards, kept=pair)
        # Two cards of the pile pair only while the later is still in the stock.
        assert not [here for here in cleared if min(pair) < face_up or max(pair) in here.stock]
        for here in futures.where(gone=wait, kept=pair) if wait else ():
            assert until not in here.stock


def check_dead_end(futures, needy, end):
    assert end.most_pairs == max(map(futures.pairs_made, futures.positions))
    for playable in {frozenset(here.playable) for here in futures.positions}:
        assert playable.isdisjoint(end.never_playable)
        assert playable.isdisjoint(needy) or playable.isdisjoint(end.ill_timed)


@pytest.mark.parametrize(
    ("rules", "kinds"),
    [
        ("one-pass", {"blocked", "buried"}),
        ("one-pass,overlap", {"blocked", "buried"}),
        ("one-pass,clear-all", {"blocked"}),
        ("traditional", {"blocked", "buried", "claim", "dead end"}),
        ("microsoft", {"blocked", "buried"}),
        ("tuts-tomb", {"dead end"}),
        ("giza", {"blocked"}),
    ],
)
def test_every_claim_holds_in_every_order_of_play(rules, kinds):
    random, seen = Random(rules), Counter()
    for _ in range(2000):
        if seen["proof"] >= 20 and kinds <= set(seen):
            return
        start = late_position(Rules.parse(rules), random, face_up=12, pile=10)
        if not (proof := find_proof(start)):
            continue
        seen["proof"] += 1
        futures, reason = Futures(start), why_unwinnable(start, proof)
        assert not any(here.is_won for here in futures.positions)
        needy, reach = proof.lack
        assert reason.cards == needy
        assert len(reach) < len(needy)
        if any(step.bar.is_claim for step in proof.steps):
            # The steps after a claim speak only of wins, which the next test is for.
            seen["claim"] += 1
            continue
        assert {at for at in reason.partners for card in needy if futures.can_pair(card, at)} <= {
            *reach
        }
        for step in proof.steps:
            seen["buried" if step.bar.wait else "blocked"] += 1
            check_step(futures, step)
        if proof.dead_end:
            seen["dead end"] += 1
            check_dead_end(futures, needy, proof.dead_end)
    pytest.fail(f"Too few kinds of proof were found: {seen}")


@pytest.mark.parametrize(
    "rules", ["one-pass", "one-pass,overlap", "traditional", "microsoft", "tuts-tomb", "giza"]
)
def test_no_pair_of_a_win_is_ever_ruled_out(rules):
    random, wins = Random(rules), 0
    while wins < 3:
        start = dealt(random, Rules.parse(rules))
        line = solve(start).moves or ()
        wins += bool(line)
        for made, here in islice(
            enumerate(accumulate(line, Position.play, initial=start)), 0, len(line), 7
        ):
            pairings = Pairings(here)
            pairs = list(pairings.needs)
            for _ in range(MAX_DEPTH):
                pairs = [pair for pair in pairs if not pairings.bar(pair, pairs)]
            assert {move.positions for move in line[made:] if len(move.positions) == 2} <= {*pairs}
            assert not list(pairings.lacks(pairs))


@pytest.mark.parametrize("rules", ["one-pass", "traditional", "tuts-tomb"])
def test_most_losses_have_a_reason(rules):
    kinds = [*map(kind_of_reason, islice(losses(Rules.parse(rules)), 10))]
    assert kinds.count(None) < 5


def test_partner_that_will_be_buried_in_the_waste_is_named_with_what_buries_it():
    placed = {0: "7S", 1: "2D", 28: "6H", 29: "9D", 30: "JC"}
    start = table(placed, "one-pass", only=placed)
    reason = why_unwinnable(start, find_proof(start))
    assert reason.translated() == (
        "The 7 at the peak needs a 6, and none can reach it. For the 7 at the peak to pair with "
        "the 6 of hearts, the 2 in row 2 must go first, which means drawing as far as the Jack of "
        "clubs. By then the 9 of diamonds is in the way, and no 4 can reach it in time."
    )
    assert reason[1:5] == ((0,), (28,), (1, 29), True)
    assert [text[:9] for text in reason.paragraphs()] == ["The 7 at ", "For the 7"]


def test_card_in_need_is_named_again_after_the_steps():
    placed = {0: "7S", 1: "2D", 2: "6D", 28: "6H", 29: "9D", 30: "JC", 31: "7C"}
    start = table(placed, "one-pass", only=placed)
    last = why_unwinnable(start, find_proof(start)).paragraphs()[-1]
    assert last == "Any other 6 lies on top of the 7 at the peak or under it."


def test_draw_that_buries_a_partner_says_which():
    placed = {0: "7S", 28: "6C", 29: "2C"}
    before, draw = table(placed, "one-pass", only=placed, drawn=1), Move.parse("draw")
    reason = why_lost(before, draw, find_proof(before.play(draw)))
    assert reason.translated().startswith(
        "That draw passed up a removal that could not wait. After"
    )
    assert reason[1:4] == ((0,), (28,), (29,))


def test_partner_that_drawing_in_threes_never_shows_is_named():
    placed = {0: "7S", 28: "2C", 29: "6H", 30: "9D"}
    start = table(placed, "tuts-tomb", only=placed)
    assert why_unwinnable(start, find_proof(start)).translated() == (
        "The 7 at the peak needs a 6, and none can reach it. "
        "The 6 of hearts never comes to the top of the waste. No more pairs can be made."
    )


@pytest.mark.parametrize(("rules", "seed"), [("one-pass", 4), ("tuts-tomb", 3)])
def test_review_keeps_its_proof_and_opens_without_one(ada, client, review_of, rules, seed):
    game, losing = lost(ada, rules, seed)
    review = review_of(game)
    moves = [Move.parse(move.text) for move in game.moves.order_by("seq")]
    before = game.deal.position.after(moves[: losing - 1])
    proof = find_proof(before.play(moves[losing - 1]))
    assert review["reason"]["text"] == why_lost(before, moves[losing - 1], proof).translated()
    assert (review["reason"]["cards"], review["reason"]["in_order"]) == ([*proof.lack.cards], True)

    Review.objects.update(proof=None)  # As an earlier release leaves it.
    assert client.get(f"/api/v1/games/{game.public_id}/review").json() == review | {"reason": None}
