"""Reads a deal that is written as a JSON object, with a key for each pile."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from games.decks.labels import Label, label_of
from games.decks.pieces import Piece
from games.decks.text import DeckFileError
from games.decks.words import plain, words_of
from games.engine.phrases import gettext as _

_OPENING = re.compile(r"""[^#{]*(?=\{\s*(?:["']|$))""")
# An object becomes a tuple of pairs, so that a key that is given twice is not lost.
_DECODER = json.JSONDecoder(object_pairs_hook=tuple, parse_int=str)
_SOLVITAIRE = {"tableau piles": "column", "hole": "waste"}


def with_json_deals(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str | list[Piece]]]:
    """The lines, with the pieces of each object in its place."""
    lines = iter(lines)
    for number, line in lines:
        while opening := _OPENING.match(line):
            yield number, opening[0]
            first, text = number, line[opening.end() :]
            depth = text.count("{") - text.count("}")
            while depth > 0 and (more := next(lines, None)):
                # The blank lines are put back, for the numbers of those after them.
                text += "\n" * (more[0] - number) + more[1]
                number, depth = more[0], depth + more[1].count("{") - more[1].count("}")
            text = plain(text)
            pairs, end = _decoded(text, first)
            yield first, list(_Object(text, first).pieces(pairs))
            line = text[end:]
        yield number, line


def _decoded(text: str, first: int) -> tuple[Any, int]:
    try:
        return _DECODER.raw_decode(text)
    except (json.JSONDecodeError, RecursionError) as fault:
        raise DeckFileError(
            _(
                "Line %(line)d: this is not valid JSON. Check its quotes, commas and brackets.",
                line=first + getattr(fault, "lineno", 1) - 1,
            )
        ) from None


class _Object:
    """Follows the values through the text, to learn which line each is on."""

    def __init__(self, text: str, line: int) -> None:
        self._text, self._line, self._at = text, line, 0

    def pieces(self, pairs: tuple[tuple[str, Any], ...]) -> Iterator[Piece]:
        keys = [key.lower().replace("_", " ") for key, _value in pairs]
        for index, (key, value) in enumerate(pairs):
            label = label_of(key, self._line_of(key))
            label = label._replace(kind=_SOLVITAIRE.get(keys[index], label.kind))
            if not label.is_pile or keys[index] in keys[:index]:
                raise label.unplaced()
            nested = isinstance(value, list) and any(isinstance(row, list) for row in value)
            rows = [self._piece(label, row) for row in (value if nested else [value])]
            if label.kind == "stock" and _SOLVITAIRE.keys() & keys:
                # Solvitaire lists every pile from the bottom up.
                rows = [row._replace(words=row.words[::-1]) for row in reversed(rows)]
            yield from rows

    def _piece(self, label: Label, row: Any) -> Piece:
        cards = row if isinstance(row, list) else [row]
        for card in cards:
            if card and isinstance(card, tuple):
                raise label_of(card[0][0], self._line_of(card[0][0])).unplaced()
        written = [card if isinstance(card, str) else json.dumps(card) for card in cards]
        words = [word for card in written for word in words_of(card)]
        return Piece(self._line_of(written[0]) if written else self._line, label, words)

    def _line_of(self, value: str) -> int:
        at = max(self._at, self._text.find(value, self._at))
        self._line, self._at = self._line + self._text.count("\n", self._at, at), at
        return self._line
