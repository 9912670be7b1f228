"""Finds the cards in a line, and tells a line of cards from a title or a header."""

import re
import unicodedata
from itertools import pairwise
from typing import Literal

from games.engine import Card
from games.engine.cards import PACK

_SUIT_SYMBOLS = {"C": "♣♧", "D": "♦♢◆", "H": "♥♡❤", "S": "♠♤"}
_SYMBOLS = "".join(_SUIT_SYMBOLS.values())
_CARDS = {
    rank + suit: card
    for card in PACK
    for rank in (("T", "10") if card.rank == 10 else str(card)[0])
    for suit in card.suit + _SUIT_SYMBOLS[card.suit]
}
_RANK = "(?:10|[2-9ATJQK])"

# Byte-order marks, zero-width joiners, direction marks, and the selectors that make a suit emoji.
_INVISIBLE = re.compile("[\u00ad\u200c-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff\x1a]")
# Windows-1252's spaces and quotes are not UTF-8, so arrive as U+FFFD. Inside a word it is a letter.
_UNDECODED_GAP = re.compile(rf"(?i)(?<![a-z])\ufffd|\ufffd(?![a-z])|\ufffd(?={_RANK}[CDHS])")
_WORD = re.compile("[^\\s\u200b,;|\"'‘’“”\\[\\]()*`]+")
_FULL_STOP = re.compile(rf"(?i)(?<![^\W_])({_RANK}[CDHS{_SYMBOLS}])\s*\.(?![^\W_])")
_RANK_AND_SYMBOL = re.compile(rf"(?<![^\W_])({_RANK})\s*([{_SYMBOLS}])", re.IGNORECASE)
_BARE_RANK = re.compile(_RANK, re.IGNORECASE)
_RUN_OF_CARDS = re.compile(f"(?:{_RANK}[CDHS]){{4,}}", re.IGNORECASE)
_CARDS_ALONE = re.compile(f"(?:{_RANK}[CDHS])+", re.IGNORECASE)
_ANY_CARD = f"{_RANK}[CDHS{_SYMBOLS}]"
_JOINED = re.compile(rf"(?i)(?<![^\W_])({_ANY_CARD})\s*[-–—/.·•+>→_]+\s*(?={_ANY_CARD}(?![^\W_]))")
_FIRST_CARD = re.compile(rf"(?i)(?<![^\W_]){_RANK}(?:[CDHS]|\s*[{_SYMBOLS}])")
_LIST_MARK = re.compile(r"\s*(?:[-–—•+>]|\d{1,3}[.)])\s")
_NEARLY_A_CARD = re.compile(
    rf"(?:\d\d?|[ATJQK])[^\d.:]|.[CDHS]|[CDHS]{_RANK}|\w*[{_SYMBOLS}]\w*"
    "|ace|jack|queen|king|clubs|diamonds|hearts|spades",
    re.IGNORECASE,
)
# A title may well hold a word like "as" or "3D", but not many.
_MAX_CARDS_IN_A_TITLE = 6
_MAX_WORDS_IN_A_TITLE = 25

Pile = Literal["stock", "waste"]
_PILES: dict[str, Pile] = {
    **dict.fromkeys(("talon", "stock", "draw"), "stock"),
    **dict.fromkeys(("foundations", "foundation", "waste", "discard"), "waste"),
}
_MAX_WORDS_IN_A_LABEL = 3


def card_of(word: str) -> Card | None:
    return _CARDS.get(word.upper())


def pile_named(line: str) -> Pile | None:
    """The pile that a line starts by naming, as ``Talon: 3S TS`` and ``Waste card`` do."""
    label = _FIRST_CARD.split(_plain(line), maxsplit=1)[0]
    names = re.findall("[a-z]+", label.lower())
    return _PILES.get(names[0]) if 0 < len(names) <= _MAX_WORDS_IN_A_LABEL else None


def without_pile_name(words: list[str]) -> list[str]:
    """For a name that has no colon after it, as in a table's first column."""
    return words[1:] if words and words[0].lower() in _PILES else words


def _plain(line: str) -> str:
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", line)).partition("#")[0]


def words_of(line: str) -> list[str]:
    """The words of a line, without its comment or a label such as ``Row 3:``."""
    line = _RANK_AND_SYMBOL.sub(r"\1\2 ", _UNDECODED_GAP.sub(" ", _plain(line)))
    line = _RUN_OF_CARDS.sub(lambda run: re.sub("(?i)[CDHS]", r"\g<0> ", run[0]), line)
    line = _FULL_STOP.sub(r"\1", _JOINED.sub(r"\1 ", line))
    # Short runs and the marks of a list are told from a title's words by having only cards beside.
    item = _WORD.findall(line, mark.end() if (mark := _LIST_MARK.match(line)) else 0)
    if item and all(card_of(word) or _CARDS_ALONE.fullmatch(word) for word in item):
        return re.findall(_ANY_CARD, " ".join(item), re.IGNORECASE)
    label, _, rest = line.partition(":")
    after = _WORD.findall(rest)
    if after and card_of(after[0]) and not any(map(card_of, _WORD.findall(label))):
        return after
    return _WORD.findall(line)


def without_notes(words: list[str], deck_size: int, *, in_cells: bool) -> list[str]:
    """Drop a name or number before a whole deck, and a table's further cells after it."""
    start = next((index for index, word in enumerate(words) if _is_like_a_card(word)), 0)
    deck, after = words[start : start + deck_size], words[start + deck_size :]
    whole = len(deck) == deck_size and all(map(card_of, deck))
    only_notes = not after or (in_cells and not any(map(_is_like_a_card, after)))
    return deck if whole and only_notes else words


def is_shuffled_header(words: list[str], deck_size: int) -> bool:
    """Whether a line numbers a deck's columns, but not in order."""
    numbers = _numbers(words)
    in_order = sorted(numbers)
    return numbers != in_order and in_order == list(range(in_order[0], in_order[0] + deck_size))


def is_heading(words: list[str], *, at_top: bool) -> bool:
    """Whether a line is for people to read. In doubt it is not, so that no deck is skipped."""
    if _counts_up(words):
        return True
    like_cards = sum(map(_is_like_a_card, words))
    if any(map(card_of, words)) and all(
        _is_like_a_card(w) or _BARE_RANK.fullmatch(w) for w in words
    ):
        return False
    numbers = sum(word.isdigit() and len(word) <= 2 for word in words)
    if like_cards > _MAX_CARDS_IN_A_TITLE or 2 * like_cards > len(words):
        return False
    if 2 * numbers > len(words) > _MAX_CARDS_IN_A_TITLE:
        return False
    return at_top or len(words) <= _MAX_WORDS_IN_A_TITLE


def _is_like_a_card(word: str) -> bool:
    return bool(card_of(word) or _NEARLY_A_CARD.fullmatch(word))


def _numbers(words: list[str]) -> list[int]:
    return [int(found[0]) for word in words if (found := re.search(r"\d{1,3}$", word))]


def _counts_up(words: list[str]) -> bool:
    """Whether a line numbers its columns, as ``Card 1, Card 2`` and ``P1 P2 S1 S2`` do."""
    steps = [second == first + 1 for first, second in pairwise(_numbers(words))]
    return (
        len(steps) > _MAX_CARDS_IN_A_TITLE
        and steps.count(False) <= 1
        and not any(map(card_of, words))
    )
