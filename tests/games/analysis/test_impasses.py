"""Every claim about a lost game of Tri-Peaks or Golf, against a search through the engine."""

from collections import Counter
from itertools import chain, islice
from random import Random

from games.analysis.impasse_words import why_lost, why_unwinnable
from games.analysis.impasses import find_impasse
from games.engine import Card, Move, Position, Rules, shuffle
from tests.factories import deck_with


def late_positions(name):
    rules, random = Rules.parse(name), Random(name)
    while True:
        position = Position.deal(shuffle(random.randbytes(32).hex()), rules)
        while len(position.stock) > 5 and not position.is_won:
            position = position.play(position.legal_moves()[0])
        if 0 < rules.to_clear - position.cleared < 14:
            yield position


def every_play(position):
    """The cards left in each position that can be reached, and each card with what it went on."""
    seen, plays, waiting = set(), set(), [position]
    while waiting:
        here = waiting.pop()
        if (key := (here.left, here.cursor, here.waste_top)) not in seen:
            seen.add(key)
            plays |= {(at, here.waste_top) for move in here.legal_moves() for at in move.positions}
            waiting += map(here.play, here.legal_moves())
    size = position.rules.layout.size
    return [{at for at in range(size) if left >> at & 1} for left, *_ in seen], plays


def test_every_claim_is_true():
    kinds, names = Counter(), ["tri-peaks", "golf", "golf,queen-on-king", "golf,wrap"]
    for position in chain(*(islice(late_positions(name), 80) for name in names)):
        shapes, plays = every_play(position)
        kind, cards, hosts, fewest_left = impasse = find_impasse(position)
        if not all(shapes):
            assert kind != "shortage"
            continue
        if kind == "shortage":
            assert len(hosts) == len(cards) - 1
            assert {host for at, host in plays if at in cards} <= {*hosts}
        else:
            assert fewest_left == min(map(len, shapes))
            assert kind == "leftover" or all(shape & {*cards} for shape in shapes)
        if kind == "rivals":
            assert {*cards} <= {at for at, _ in plays}
        words = why_unwinnable(position, impasse).translated().lower()
        assert not [word for word in ("pair", "pyramid", "partner", "%") if word in words]
        kinds[kind] += 1
    assert kinds.keys() >= {"shortage", "unplayable", "rivals"}


def table(rules, placed, drawn=0):
    """Only these cards of the layout are left."""
    dealt = Position.deal([*map(Card.parse, deck_with(placed).split())], Rules.parse(rules))
    gone = sum(1 << at for at in range(dealt.rules.layout.size) if at not in placed)
    return dealt._replace(left=dealt.left ^ gone).after([Move.parse("draw")] * drawn)


def test_reasons_read_like_the_game():
    kings = table("golf", {0: "KC", 1: "KD", 49: "5S", 50: "QH", 51: "3S"}, drawn=14)
    assert why_unwinnable(kings, find_impasse(kings)).translated() == (
        "The Kings in column 1 and in column 2 each need a card to go on, "
        "and only the Queen of hearts is within their reach."
    )
    before, draw = table("tri-peaks", {1: "7C", 50: "8H", 51: "2S"}, drawn=22), Move.parse("draw")
    assert why_lost(before, draw, find_impasse(before.play(draw))).translated() == (
        "That draw passed up a card that could not wait. "
        "The 7 on the middle peak needs a 6 or an 8 to go on, and none is within its reach."
    )
