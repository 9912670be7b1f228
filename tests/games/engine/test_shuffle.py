from collections import Counter

import pytest

from games.engine import Position, Rules, commitment, new_seed, shuffle
from games.engine.cards import PACK

SEED = "0" * 63 + "1"


def test_the_published_seed_gives_the_published_deck_for_ever():
    deck = " ".join(map(str, shuffle(SEED)))
    assert deck.startswith("KC 6D 9D 9C KS TC 5C 9S 8H KD QD 6H 2H 2D ")
    assert deck.endswith(" JD TH 6C JH 2C")
    assert commitment(SEED) == "c386d8e8d07342f2e39e189c8e6c57bb205bb373fe4e3a6f69404a8bb767b417"


@pytest.mark.parametrize("packs", [1, 2])
def test_a_shuffle_holds_whole_packs(packs):
    assert Counter(shuffle(new_seed(), packs)) == Counter(PACK * packs)


@pytest.mark.parametrize("seed", ["", "1", "A" * 64, SEED + "\n", SEED + "0"])
def test_only_a_seed_can_be_shuffled(seed):
    with pytest.raises(ValueError, match="64 lower-case hex digits"):
        shuffle(seed)


def test_a_deck_must_suit_its_rules():
    with pytest.raises(ValueError, match="104 cards"):
        Position.deal(shuffle(SEED), Rules.parse("double"))
