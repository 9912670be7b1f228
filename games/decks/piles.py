"""Puts a Tri-Peaks or Golf deal in a deck's order, by its labels and the shape of its lines."""

from collections import Counter
from typing import NamedTuple

from games.decks.text import DeckFileError
from games.decks.words import Pile
from games.engine import RULE_SETS, Card, Rules
from games.engine.phrases import gettext as _

_GOLF = RULE_SETS["golf"]


class Written(NamedTuple):
    card: Card
    line: int


Labels = dict[Pile, int]
"""For each pile that a deck names, how many of its cards were written before the name."""


def in_deck_order(held: list[Written], labels: Labels, rules: Rules) -> list[Written]:
    """A whole deck's cards as the layout by rows, the waste's card, and the stock."""
    if rules.game != "golf" and _is_golf_board(held, labels):
        raise DeckFileError(
            _("Line %(line)d: this is a Golf board; choose the golf rules.", line=held[0].line)
        )
    if rules.matching != "neighbours":
        return held
    size, to_draw = rules.layout.size, rules.deck_size - rules.first_draw
    waste = _pile(held, labels, "waste", 1)
    # With no waste named, a stock may start with the waste's card, or follow it.
    after_waste = waste or labels.get("stock") == rules.first_draw
    stock = _pile(held, labels, "stock", to_draw if after_waste else to_draw + 1)
    rest = [written for written in held if written not in waste + stock]
    laid_out = _by_rows(rest[:size], labels) if rules.game == "golf" else rest[:size]
    return laid_out + waste + rest[size:] + stock


def _is_golf_board(held: list[Written], labels: Labels) -> bool:
    shape = [1, *[_GOLF.layout.column_depth] * _GOLF.layout.columns, len(held) - _GOLF.first_draw]
    return len(labels) == 2 and sorted(_line_lengths(held)) == shape


def _line_lengths(held: list[Written]) -> list[int]:
    return list(Counter(written.line for written in held).values())


def _pile(held: list[Written], labels: Labels, pile: Pile, size: int) -> list[Written]:
    """The cards after a label. They must end with a line, and before the other label."""
    if pile not in labels:
        return []
    start, end = labels[pile], labels[pile] + size
    runs_on = end < len(held) and held[end].line == held[end - 1].line
    overlaps = any(start <= at < end for other, at in labels.items() if other != pile)
    # Away from its place in the deck, a stock that holds the waste's card could hold it anywhere.
    unsure = "waste" not in labels and end < len(held) and held[start].line != held[end - 1].line
    if end <= len(held) and not (runs_on or overlaps or unsure):
        return held[start:end]
    line = held[min(start, len(held) - 1)].line
    if pile == "waste":
        raise DeckFileError(_("Line %(line)d: the waste starts with one card.", line=line))
    if "waste" in labels:
        raise DeckFileError(
            _("Line %(line)d: these rules need a stock of %(size)d cards.", line=line, size=size)
        )
    raise DeckFileError(
        _("Line %(line)d: give the waste's first card a line, labelled Waste:.", line=line)
    )


def _by_rows(laid_out: list[Written], labels: Labels) -> list[Written]:
    """Seven lines are Golf's columns, each with its free card last."""
    columns, depth = _GOLF.layout.columns, _GOLF.layout.column_depth
    lengths, first = _line_lengths(laid_out), laid_out[0].line
    if lengths == [depth] * columns:
        if not labels:
            raise DeckFileError(
                _(
                    "Line %(line)d: these could be columns or rows. Label the piles Talon: and "
                    "Foundations: for a column a line, or write five rows of seven.",
                    line=first,
                )
            )
        return [written for row in range(depth) for written in laid_out[row::depth]]
    if len(lengths) == columns or (labels and lengths not in ([columns] * depth, [len(laid_out)])):
        raise DeckFileError(
            _(
                "Lines %(first)d-%(last)d: Golf has seven columns of five cards. Write a column "
                "a line, or a row a line.",
                first=first,
                last=laid_out[-1].line,
            )
        )
    return laid_out
