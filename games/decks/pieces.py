"""Splits a line into labels and the words after them."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from games.decks.labels import Label, label_of
from games.decks.piles import rows_of
from games.decks.text import DeckFileError
from games.decks.words import (
    card_of,
    has_suit,
    is_heading,
    is_shuffled_header,
    plain,
    without_notes,
    words_of,
)
from games.engine import Rules
from games.engine.phrases import gettext as _

_CELL_MARK = re.compile("[,;\t|]")
_LIST_NUMBER = re.compile(r"\s*(\d{1,3})[.)]\s(.*)", re.DOTALL)
_BEFORE_A_COLON = re.compile(r"(?<![^\W\d_])[^\W\d_]{3,12}(?: \w{1,6})?:")
_MAX_WORDS_IN_A_LABEL = 4
_TURN = {"waste": 1, "stock": 2}


class Piece(NamedTuple):
    line: int
    label: Label | None
    words: list[str]
    """Each should be a card."""


def pieces_of(
    number: int, line: str, rules: Rules, whole: set[int], *, at_top: bool
) -> Iterator[Piece]:
    """``whole`` is how many cards a deck can have."""
    line, _mark, comment = plain(line).partition("#")
    if not line.strip():
        # A comment that only names a pile is its label, as is a heading in Markdown.
        heading = label_of(comment, number)
        if heading.kind in _TURN and rules.deck_size > rules.layout.size:
            yield Piece(number, heading, [])
        return
    for part in _parts(line):
        label, words = _labelled(part, number)
        for count in sorted(whole, reverse=True):
            words = without_notes(words, count, in_cells=bool(_CELL_MARK.search(part)))
        # Before a whole deck is its name, unless that plainly claims it for the stock or waste.
        if label and len(words) == rules.deck_size and not (label.kind in _TURN and ":" in part):
            label = None
        # As in "Seed: 5".
        is_note = label and not label.is_pile and label.kind != "number" and len(words) == 1
        is_note = is_note and not has_suit(words[0])
        if not (words and all(map(card_of, words))):
            _check_header(part, number, rules, whole)
        if words and (is_note or is_heading(words, at_top=at_top)):
            yield Piece(number, label_of(part, number, "title"), [])
        elif label or words:
            yield Piece(number, label, words)


def _parts(line: str) -> list[str]:
    """One line may hold several piles."""
    starts = [
        found.start()
        for found in _BEFORE_A_COLON.finditer(line)
        if label_of(found[0], 0).is_pile
        and any(map(card_of, words_of(line[max(0, found.start() - 8) : found.start()])))
    ]
    return [line[start:end] for start, end in zip([0, *starts], [*starts, None], strict=True)]


def _labelled(part: str, line: int) -> tuple[Label | None, list[str]]:
    name, colon, rest = part.partition(":")
    if colon and not any(map(has_suit, words_of(name))) and _is_short_of_ranks(name):
        return label_of(name, line), words_of(rest)
    if item := _LIST_NUMBER.match(part):
        return label_of(item[1], line), words_of(item[2])
    words = words_of(part)
    if words and not card_of(words[0]):
        # A pile's name needs no colon, as in a table's first column.
        for count in range(min(len(words), _MAX_WORDS_IN_A_LABEL), 0, -1):
            if (label := label_of(" ".join(words[:count]), line)).is_pile:
                return label, words_of(" ".join(words[count:]))
    return None, words


def _is_short_of_ranks(name: str) -> bool:
    return sum(bool(card_of(word)) for word in words_of(name)) < _MAX_WORDS_IN_A_LABEL


def _check_header(line: str, number: int, rules: Rules, whole: set[int]) -> None:
    """A table's cards are read from left to right, so its header must agree."""
    restarts = {row[0] for row in rows_of(rules)} | {rules.layout.size, rules.first_draw}
    counts = whole | {rules.deck_size - rules.first_draw + rules.layout.size}
    if is_shuffled_header(words_of(line), counts, restarts):
        raise DeckFileError(
            _("Line %(line)d: the columns are out of order; sort them by number.", line=number)
        )
    cells = [label_of(re.sub(r"\d", "", cell), number) for cell in _CELL_MARK.split(line)]
    piles = [cell for cell in cells if cell.is_pile and cell.kind not in ("deck", "elsewhere")]
    for pile, following in pairwise(piles):
        if _TURN.get(pile.kind, 0) > _TURN.get(following.kind, 0):
            raise DeckFileError(
                _(
                    "Line %(line)d: the column %(label)r must come after %(other)r.",
                    line=number,
                    label=pile.name,
                    other=following.name,
                )
            )
