"""The lines of a deck file, within its limits of size."""

import re
from collections.abc import Iterator
from io import BufferedReader, TextIOWrapper
from json import detect_encoding
from typing import TextIO

from games.engine.phrases import gettext as _

MAX_LINE_LENGTH = 20_000
MAX_DECK_LENGTH = 100_000
"""In characters, with all the titles, comments and blank lines since the deck before."""

_COLOUR = re.compile("\x1b\\[[0-9;]*[mK]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")


class DeckFileError(ValueError):
    """A deck file cannot be read. Its argument is a ``Phrase`` that says where and why."""


def as_text(stream: BufferedReader) -> TextIO:
    return TextIOWrapper(stream, detect_encoding(stream.peek()), "replace")


class Lines:
    """Each line that is not blank, with its number, as soon as it has arrived."""

    def __init__(self, text: TextIO) -> None:
        self._text, self._length = text, 0

    def start_deck(self) -> None:
        self._length = 0

    def __iter__(self) -> Iterator[tuple[int, str]]:
        number = 0
        while read := self._text.readline(MAX_LINE_LENGTH + 1):
            self._check(number + 1, read)
            # Word processors end lines with characters of their own.
            for line in read.splitlines():
                number += 1
                if line.strip():
                    yield number, _COLOUR.sub("", line)

    def _check(self, number: int, line: str) -> None:
        self._length += len(line)
        if _CONTROL.search(line):
            raise DeckFileError(
                _(
                    "Line %(line)d: this is not text. Save the decks as plain text or CSV.",
                    line=number,
                )
            )
        if len(line.removesuffix("\n")) > MAX_LINE_LENGTH:
            limit = f"{MAX_LINE_LENGTH:,}"
            raise DeckFileError(
                _("Line %(line)d is too long: over %(limit)s characters.", line=number, limit=limit)
            )
        if self._length > MAX_DECK_LENGTH:
            raise DeckFileError(
                _(
                    "Line %(line)d: over %(limit)s characters have gone by without a whole deck.",
                    line=number,
                    limit=f"{MAX_DECK_LENGTH:,}",
                )
            )
