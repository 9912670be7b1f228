"""Pyramid's matching rule: a King goes alone, and two cards go together if they make 13."""

from collections.abc import Iterator
from itertools import combinations
from typing import TYPE_CHECKING

from games.engine.cards import CARD_NAMES, KING
from games.engine.move import RECYCLE, IllegalMove, Move
from games.engine.phrases import gettext as _

if TYPE_CHECKING:
    from games.engine.position import Position


def playable(position: "Position") -> tuple[int, ...]:
    return position.free + _pile_tops(position)


def removals(position: "Position") -> list[Move]:
    cards, in_play = position.cards, playable(position)
    moves = [Move.removal(at) for at in in_play if cards[at].rank == KING]
    for first, second in combinations(in_play, 2):
        if cards[first].rank + cards[second].rank == KING:
            moves.append(Move.removal(first, second))
    return [*moves, *_overlapping_pairs(position, position.free)]


def can_reach_removal(position: "Position") -> bool:
    cards, free = position.cards, position.free
    wanted = {KING} | {KING - cards[at].rank for at in free}
    if any(cards[at].rank in wanted for at in free) or any(_overlapping_pairs(position, free)):
        return True
    recycled = False
    while True:
        tops = [cards[at].rank for at in _pile_tops(position)]
        if not wanted.isdisjoint(tops) or sum(tops) == KING:
            return True
        draw = position.draw_or_recycle
        # A second recycle would only show the same cards again.
        if draw is None or (draw is RECYCLE and recycled):
            return False
        recycled = recycled or draw is RECYCLE
        position = position.play(draw)


def check_count(positions: tuple[int, ...]) -> None:
    if len(positions) not in (1, 2) or len(set(positions)) != len(positions):
        raise IllegalMove(_("A removal takes a King, or two different cards."))


def check_pile_card(position: "Position", at: int) -> None:
    if at not in _pile_tops(position):
        if at >= position.cursor:
            raise IllegalMove(_("That card is still in the stock."))
        name = CARD_NAMES[position.cards[at]]
        raise IllegalMove(_("The %(card)s is not on top of the waste.", card=name))


def check_ranks(position: "Position", positions: tuple[int, ...]) -> None:
    if sum([position.cards[at].rank for at in positions]) != KING:
        card, *other = (CARD_NAMES[position.cards[at]] for at in positions)
        raise IllegalMove(
            _("The %(card)s and the %(other)s do not make 13.", card=card, other=other[0])
            if other
            else _("The %(card)s needs a partner.", card=card)
        )


def _pile_tops(position: "Position") -> tuple[int, ...]:
    top, stock = position.waste_top, position.left >> position.cursor
    tops = () if top is None else (top,)
    if stock and position.rules.open_stock:
        return (*tops, position.cursor + (stock & -stock).bit_length() - 1)
    return tops


def _overlapping_pairs(position: "Position", free: tuple[int, ...]) -> Iterator[Move]:
    if not position.rules.overlap:
        return
    for at, slot in enumerate(position.rules.layout.slots):
        covers = position.left & slot.covers
        cover = covers.bit_length() - 1
        alone = covers.bit_count() == 1 and cover in free
        if alone and position.cards[at].rank + position.cards[cover].rank == KING:
            yield Move.removal(at, cover)
