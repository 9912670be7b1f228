"""Turns a stream of bytes into lines, whatever saved it."""

import codecs
import re
from collections.abc import Iterator
from functools import partial
from itertools import chain
from json import detect_encoding
from typing import BinaryIO

from games.engine.phrases import gettext as _

MAX_LINE_LENGTH = 20_000

_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_COLOUR = re.compile("\x1b\\[[0-9;]*[mK]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")


class DeckFileError(ValueError):
    """A deck file cannot be read. Its argument is a ``Phrase`` that says where and why."""


def numbered_lines(stream: BinaryIO) -> Iterator[tuple[int, str]]:
    """Each line as soon as it has arrived, numbered from 1."""
    number, rest, after_return = 1, "", False
    for text in _decoded(stream):
        # A CRLF can be split between two reads.
        *lines, rest = _LINE_END.split(rest + text.removeprefix("\n" if after_return else ""))
        after_return = text.endswith("\r")
        for line in lines:
            yield number, _COLOUR.sub("", _checked(number, line))
            number += 1
        _checked(number, rest)
    yield number, _COLOUR.sub("", rest)


def _decoded(stream: BinaryIO) -> Iterator[str]:
    """Four bytes settle it. Detectors that weigh the language take cards for Chinese."""
    chunks = iter(partial(stream.read, 1 << 14), b"")
    start = b""
    while len(start) < 4 and (chunk := next(chunks, b"")):
        start += chunk
    return codecs.iterdecode(chain([start], chunks), detect_encoding(start), "replace")


def _checked(number: int, line: str) -> str:
    if _CONTROL.search(line):
        raise DeckFileError(
            _("Line %(line)d: this is not text. Save the decks as plain text or CSV.", line=number)
        )
    if len(line) > MAX_LINE_LENGTH:
        limit = f"{MAX_LINE_LENGTH:,}"
        raise DeckFileError(
            _("Line %(line)d is too long: over %(limit)s characters.", line=number, limit=limit)
        )
    return line
