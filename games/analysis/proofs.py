"""Longer proofs that a position is lost, for where no simple obstacle shows it.

Each ends as an obstacle does, in cards that have too few partners. A proof names positions and
holds no words, so it can be stored. Finding one takes up to a second or so.
"""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from games.analysis.obstacles import find_obstacle
from games.analysis.outlook import outlook_of
from games.analysis.pairings import Bar, Lack, Pair, Pairings
from games.engine import Position

# Past these, nobody would follow it to the end.
MAX_STEPS = 4
MAX_DEPTH = 3
OUTLOOK_BUDGET = 10_000


class Step(NamedTuple):
    """None of the cards can pair with any of the others."""

    cards: tuple[int, ...]
    others: tuple[int, ...]
    bar: Bar


class DeadEnd(NamedTuple):
    """What trying every order of play shows of the partners that the cards in need cannot have."""

    most_pairs: int
    never_playable: tuple[int, ...]
    ill_timed: tuple[int, ...]
    """These can be played, but not while a card in need can."""


class Proof(NamedTuple):
    lack: Lack
    steps: tuple[Step, ...] = ()
    """Each may rest on those before it."""
    dead_end: DeadEnd | None = None


def find_proof(lost: Position) -> Proof | None:
    """``None`` if there is a simple obstacle, or if no short proof is found."""
    if find_obstacle(lost):
        return None
    pairings = Pairings(lost)
    return _by_steps(pairings) or _by_dead_end(lost, pairings)


def _by_steps(pairings: Pairings) -> Proof | None:
    """Rule pairs out, round by round, until some cards are left short."""
    pairs = list(pairings.needs)
    # For each pair that is ruled out, those that had been by the round before.
    known: dict[Pair, list[Pair]] = {}
    for _round in range(MAX_DEPTH):
        before = list(known)
        known |= {pair: before for pair in pairs if pairings.bar(pair, pairs)}
        pairs = [pair for pair in pairs if pair not in known]
        proofs = [_proof_of(lack, pairings, known) for lack in pairings.lacks(pairs)]
        if proofs:
            return min(filter(_can_be_told, proofs), key=partial(_effort, pairings), default=None)
    return None


def _can_be_told(proof: Proof) -> bool:
    """Briefly, and without first promising a card in need to a partner."""
    promised = {at for step in proof.steps if step.bar.is_claim for at in step.bar.lack.partners}
    return len(proof.steps) <= MAX_STEPS and promised.isdisjoint(proof.lack.cards)


def _effort(pairings: Pairings, proof: Proof) -> tuple[int, int, int]:
    """A step that blames cards which could not go in any case leaves the real cause untold."""
    hopeless = sum(pairings.is_hopeless(step.bar.lack.cards) for step in proof.steps)
    return len(proof.steps) + 2 * hopeless, len(proof.lack.cards), -proof.lack.cards[0]


def _proof_of(lack: Lack, pairings: Pairings, known: dict[Pair, list[Pair]]) -> Proof:
    """With only the steps that it needs."""
    bars: dict[Pair, Bar] = {}

    def bar_given(pair: Pair, ruled_out: Collection[Pair]) -> Bar | None:
        return pairings.bar(pair, [each for each in pairings.needs if each not in ruled_out])

    def argue(pair: Pair) -> None:
        premises = set(known[pair])
        # Those that have been argued already cost nothing, so they are dropped last.
        for premise in sorted(known[pair], key=bars.__contains__):
            if bar_given(pair, premises - {premise}):
                premises.remove(premise)
        for premise in sorted(premises):
            if premise not in bars:
                argue(premise)
        bar = bar_given(pair, premises)
        assert bar
        bars[pair] = bar

    for pair in known:
        if pair not in bars and _is_denied(pair, lack):
            argue(pair)
    return Proof(lack, _steps(bars))


def _steps(bars: dict[Pair, Bar]) -> tuple[Step, ...]:
    """Pairs that are ruled out alike share a step."""
    others: dict[tuple[int, Bar], list[int]] = {}
    for (card, other), bar in bars.items():
        others.setdefault((card, bar), []).append(other)
    cards: dict[tuple[tuple[int, ...], Bar], list[int]] = {}
    for (card, bar), denied in others.items():
        # A claim is told without the pairs that it rules out.
        cards.setdefault((() if bar.is_claim else tuple(sorted(denied)), bar), []).append(card)
    return tuple(Step(tuple(sorted(alike)), denied, bar) for (denied, bar), alike in cards.items())


def _by_dead_end(lost: Position, pairings: Pairings) -> Proof | None:
    outlook = outlook_of(lost, OUTLOOK_BUDGET)
    if outlook is None:
        return None
    proofs = []
    # Every card that never comes free lacks a partner too, but that explains nothing.
    for lack in pairings.lacks(outlook.pairs, among=outlook.playable):
        pairs = (pair for pair in pairings.needs if _is_denied(pair, lack))
        denied = {at for pair in pairs for at in pair} - set(lack.cards)
        never, ill_timed = sorted(denied - outlook.playable), sorted(denied & outlook.playable)
        proofs.append(Proof(lack, (), DeadEnd(outlook.most_pairs, (*never,), (*ill_timed,))))

    def plainness(proof: Proof) -> tuple[int, ...]:
        assert proof.dead_end
        cards = proof.lack.cards
        return len(proof.dead_end.ill_timed), len(cards), cards[0] not in lost.free, -cards[0]

    return min(proofs, key=plainness, default=None)


def _is_denied(pair: Pair, lack: Lack) -> bool:
    """Whether it would give the cards in need a partner that they are said not to have."""
    return not set(pair).isdisjoint(lack.cards) and set(pair).isdisjoint(lack.partners)
