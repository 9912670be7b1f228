"""Turns a stream of bytes into lines, whatever saved it."""

import codecs
import re
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import BinaryIO

MAX_LINE_LENGTH = 20_000

_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_COLOUR = re.compile("\x1b\\[[0-9;]*[mK]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# A byte that is not UTF-8 was most likely saved by Windows.
_FROM_WINDOWS = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)
}


class DeckFileError(ValueError):
    """A deck file cannot be read. The message is one line that says where and why."""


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
    chunks = iter(partial(stream.read, 1 << 14), b"")
    start = b""
    while len(start) < 4 and (chunk := next(chunks, b"")):
        start += chunk
    encoding = _encoding(start)
    decoder = codecs.getincrementaldecoder(encoding)(
        "surrogateescape" if encoding == "utf-8" else "replace"
    )
    for chunk in chain([start], chunks, [b""]):
        if text := decoder.decode(chunk, final=not chunk):
            yield text.translate(_FROM_WINDOWS)


def _encoding(start: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    if len(start) > 1 and start[:2].count(0) == 1:
        return "utf-16-le" if start[0] else "utf-16-be"
    return "utf-8"


def _checked(number: int, line: str) -> str:
    if _CONTROL.search(line):
        raise DeckFileError(
            f"Line {number}: this is not text. Save the decks as plain text or CSV."
        )
    if len(line) > MAX_LINE_LENGTH:
        raise DeckFileError(f"Line {number} is too long: over {MAX_LINE_LENGTH:,} characters.")
    return line
