"""Puts a deal's cards in a deck's order, by its labels and the shape of its lines."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from games.decks.labels import Label
from games.decks.text import DeckFileError
from games.engine import RULE_SETS, Card, Rules
from games.engine.phrases import gettext as _
from games.engine.phrases import ngettext

_GOLF, _TRI_PEAKS = RULE_SETS["golf"], RULE_SETS["tri-peaks"]
_WHOLE_LAYOUT = ("layout", "pyramid", "peaks", "columns")


class Written(NamedTuple):
    card: Card
    line: int
    piece: int
    """Which line, or which list of JSON, counted through the deck."""


class Pile(NamedTuple):
    label: Label
    cards: list[Written]
    """All up to the next label. Any past the pile's size have no label."""


def rows_of(rules: Rules) -> list[list[int]]:
    slots = rules.layout.slots
    return [list(row) for _row, row in groupby(range(len(slots)), key=lambda at: slots[at].row)]


def in_deck_order(
    held: list[Written], labels: list[tuple[int, Label]], rules: Rules
) -> list[Written]:
    """The layout by rows, any waste card, and the stock. Labels come with their cards' index."""
    _refuse_other_games(held, labels, rules)
    piles, titles = _piles(held, labels)
    placed: dict[int, Written] = {}
    for pile, places in zip(piles, _places(piles, held, rules), strict=True):
        may_be_empty = pile.label.kind in ("waste", "stock", *_WHOLE_LAYOUT) and not pile.cards
        if placed.keys() & places or not (places or may_be_empty):
            raise pile.label.unplaced()
        if places:
            _check_size(pile, len(places), piles, held, rules)
            placed.update(zip(places, pile.cards, strict=False))
    labelled = set(map(id, placed.values()))
    rest = (written for written in held if id(written) not in labelled)
    deck = [placed.get(at) or next(rest) for at in range(len(held))]
    for title, cards in titles:
        # Unless it heads the whole deck, it says something of these cards, and who knows what.
        of_a_part = piles or title.line == cards[0].line != cards[-1].line
        if cards[0] is not deck[0] or (title.kind == "unknown" and of_a_part):
            raise title.unplaced()
    if not any(pile.label.kind in ("row", "column") for pile in piles):
        _refuse_misplaced_layout(deck, rules)
        columns = slice(rules.layout.pyramid_size, rules.layout.size)
        deck[columns] = _by_rows(deck[columns], bool(piles), rules)
    return deck


def _piles(held: list[Written], labels: list[tuple[int, Label]]) -> tuple[list[Pile], list[Pile]]:
    """The piles, and the title if cards come right after it."""
    piles: list[Pile] = []
    titles: list[Pile] = []
    for index, (start, label) in enumerate(labels):
        end, following = labels[index + 1] if labels[index + 1 :] else (len(held), None)
        if label.kind == "deck":
            # Beside a layout, the deck is what is left of it.
            is_stock = start or (end and following and following.kind in (*_WHOLE_LAYOUT, "row"))
            label = label._replace(kind="stock" if is_stock else "name")
        if label.is_pile:
            piles.append(Pile(label, held[start:end]))
        elif start:
            raise label.unplaced()
        elif end:
            titles.append(Pile(label, held[:end]))
    return piles, titles


def _places(piles: list[Pile], held: list[Written], rules: Rules) -> list[list[int]]:
    """For each pile, its positions in the deck. There are none if the rules have no such pile."""
    layout, seen, found = rules.layout, Counter[str](), []
    columns = range(layout.pyramid_size, layout.size)
    numbered: dict[str, Sequence[Sequence[int]]] = {
        "row": rows_of(rules),
        "column": [columns[first :: layout.columns] for first in range(layout.columns)],
    }
    named = {
        "layout": range(layout.size),
        "pyramid": range(layout.pyramid_size if rules.game == "pyramid" else 0),
        "peaks": range(layout.size if rules.game == "tri-peaks" else 0),
        "columns": columns,
        "waste": range(layout.size, rules.first_draw),
        "stock": range(rules.first_draw, rules.deck_size),
    }
    for label, cards in piles:
        seen[label.kind] += 1
        places: Sequence[int] = named.get(label.kind, ())
        if label.kind in numbered:
            number = seen[label.kind] if label.number is None else label.number
            places = dict(enumerate(numbered[label.kind], 1)).get(number, ())
        elif label.kind == "stock" and _starts_the_waste(cards, piles, held, rules):
            places = range(layout.size, rules.deck_size)
        elif label.kind in _WHOLE_LAYOUT and not cards:
            places = ()
        found.append([at for at in places if at < len(held)])
    return found


def _starts_the_waste(
    stock: list[Written], piles: list[Pile], held: list[Written], rules: Rules
) -> bool:
    """With no waste named, a stock may start with the waste's card, or follow it."""
    if rules.matching != "neighbours" or any(pile.label.kind == "waste" for pile in piles):
        return False
    return not stock or stock[0] is not held[rules.first_draw]


def _check_size(
    pile: Pile, size: int, piles: list[Pile], held: list[Written], rules: Rules
) -> None:
    label, cards = pile
    lengths = _lengths(cards[:size])
    with_waste = label.kind == "stock" and _starts_the_waste(cards, piles, held, rules)
    if len(cards) <= size:
        # A card on a line of its own, after just a stock's worth, may well be the waste's.
        fits = len(cards) == size and not (with_waste and lengths == [size - 1, 1])
    elif label.kind in _WHOLE_LAYOUT and cards[0] is held[0]:
        fits = True
    else:
        # Other cards follow, so it must be plain where this pile ends.
        last, following = cards[size - 1 : size + 1]
        even = len(set(lengths)) == 1 and not (with_waste and lengths[1:])
        fits = last.piece != following.piece and (even or following.line > last.line + 1)
    if fits:
        return
    if with_waste:
        raise DeckFileError(
            _(
                "Line %(line)d: give the waste's first card a line, labelled Waste:.",
                line=label.line,
            )
        )
    raise DeckFileError(
        ngettext(
            "Line %(line)d: under these rules, %(label)r must have %(size)d card.",
            "Line %(line)d: under these rules, %(label)r must have %(size)d cards.",
            size,
            line=label.line,
            label=label.name,
            size=size,
        )
    )


def _lengths(cards: list[Written]) -> list[int]:
    return [len(list(piece)) for _piece, piece in groupby(cards, key=lambda each: each.piece)]


def _refuse_other_games(held: list[Written], labels: list[tuple[int, Label]], rules: Rules) -> None:
    lengths, line, golf = _lengths(held), held[0].line, _GOLF.layout
    board = [1, *[golf.column_depth] * golf.columns, len(held) - _GOLF.first_draw]
    if rules.game != "golf" and labels and sorted(lengths) == board:
        raise DeckFileError(
            _("Line %(line)d: this is a Golf board; choose the golf rules.", line=line)
        )
    if rules.game != "tri-peaks" and _holds(lengths, [*map(len, rows_of(_TRI_PEAKS))]):
        raise DeckFileError(
            _("Line %(line)d: this is a Tri-Peaks board; choose the tri-peaks rules.", line=line)
        )


def _holds(lengths: list[int], shape: list[int]) -> bool:
    return any(lengths[at : at + len(shape)] == shape for at in range(len(lengths)))


def _refuse_misplaced_layout(deck: list[Written], rules: Rules) -> None:
    """Lines that have the layout's shape, but upside down or after other cards."""
    layout, lengths = rules.layout, _lengths(deck)
    rows = [*map(len, rows_of(rules))][: layout.rows or None]
    shapes = [rows, [sum(rows)], *([] if layout.rows else [[layout.column_depth] * layout.columns])]
    if any(lengths[: len(shape)] == shape for shape in shapes):
        return
    if any(_holds(lengths, shape) for shape in [*shapes, rows[::-1]]):
        raise DeckFileError(
            _(
                "Line %(line)d: a deck starts with the top row, and this does not seem to. "
                "Move the rows, or use labels such as Row 1: and Stock:.",
                line=deck[0].line,
            )
        )


def _by_rows(cards: list[Written], labelled: bool, rules: Rules) -> list[Written]:
    """The columns of Golf or Giza may have a line each, with the free card last."""
    columns, depth, lengths = rules.layout.columns, rules.layout.column_depth, _lengths(cards)
    if cards and lengths == [depth] * columns:
        if not labelled:
            raise DeckFileError(
                _(
                    "Line %(line)d: these could be columns or rows. Label them Column 1: and so "
                    "on, or write a row a line.",
                    line=cards[0].line,
                )
            )
        return [written for row in range(depth) for written in cards[row::depth]]
    by_rows = lengths in ([columns] * depth, [len(cards)])
    if rules.game == "golf" and (len(lengths) == columns or (labelled and not by_rows)):
        raise DeckFileError(
            _(
                "Lines %(first)d-%(last)d: Golf has seven columns of five cards. Write a column "
                "a line, or a row a line.",
                first=cards[0].line,
                last=cards[-1].line,
            )
        )
    return cards
