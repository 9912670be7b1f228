"""Finds the cards in a line, and tells a line of cards from a title or a header."""

import re
import unicodedata
from itertools import pairwise

from games.engine import Card
from games.engine.cards import KING, PACK

_SUIT_SYMBOLS = {"C": "♣♧", "D": "♦♢◆", "H": "♥♡❤", "S": "♠♤"}
_SYMBOLS = "".join(_SUIT_SYMBOLS.values())
_CARDS = {
    rank + suit: card
    for card in PACK
    for rank in (("T", "10") if card.rank == 10 else str(card)[0])
    for suit in card.suit + _SUIT_SYMBOLS[card.suit]
}
_RANKS = {text[:-1]: Card(card.rank, "") for text, card in _CARDS.items()}
_RANK = "(?:10|[2-9ATJQK])"

# Byte-order marks, zero-width joiners, direction marks, and the selectors that make a suit emoji.
_INVISIBLE = re.compile("[\u00ad\u200c-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff\x1a]")
# Windows-1252's spaces and quotes are not UTF-8, so arrive as U+FFFD. Inside a word it is a letter.
_UNDECODED_GAP = re.compile(rf"(?i)(?<![a-z])\ufffd|\ufffd(?![a-z])|\ufffd(?={_RANK}[CDHS])")
_WORD = re.compile("[^\\s\u200b,;|\"'‘’“”\\[\\]()*`]+")
_FULL_STOP = re.compile(rf"(?i)(?<![^\W_])({_RANK}[CDHS{_SYMBOLS}])\s*\.(?![^\W_])")
_RANK_AND_SYMBOL = re.compile(rf"(?<![^\W_])({_RANK})\s*([{_SYMBOLS}])", re.IGNORECASE)
# Long enough not to be a number or a word.
_RUN_OF_RANKS = re.compile(f"{_RANK}{{16,}}", re.IGNORECASE)
_JOINED_RANKS = re.compile(f"{_RANK}(?:[-–—/]{_RANK}){{3,}}", re.IGNORECASE)
_FACE_DOWN = re.compile(r"\?+[CDHS]?|0{1,2}|X{1,2}|🂠", re.IGNORECASE)
_RUN_OF_CARDS = re.compile(f"(?:{_RANK}[CDHS]){{4,}}", re.IGNORECASE)
_CARDS_ALONE = re.compile(f"(?:{_RANK}[CDHS])+", re.IGNORECASE)
_ANY_CARD = f"{_RANK}[CDHS{_SYMBOLS}]"
_JOINED = re.compile(rf"(?i)(?<![^\W_])({_ANY_CARD})\s*[-–—/.·•+>→_]+\s*(?={_ANY_CARD}(?![^\W_]))")
_BULLET = re.compile(r"\s*[-–—•+>=]\s")
_NEARLY_A_CARD = re.compile(
    rf"(?:\d\d?|[ATJQK])[^\d.:]|.[CDHS]|[CDHS]{_RANK}|\w*[{_SYMBOLS}]\w*"
    "|ace|jack|queen|king|clubs|diamonds|hearts|spades",
    re.IGNORECASE,
)
# A title may well hold a word like "as" or "3D", but not many.
_MAX_CARDS_IN_A_TITLE = 6
_MAX_WORDS_IN_A_TITLE = 25


def card_of(word: str) -> Card | None:
    """A rank alone is a card whose suit is empty."""
    return _CARDS.get(word.upper()) or _RANKS.get(word.upper())


def has_suit(word: str) -> bool:
    return word.upper() in _CARDS


def is_face_down(word: str) -> bool:
    return bool(_FACE_DOWN.fullmatch(word))


def plain(line: str) -> str:
    return _UNDECODED_GAP.sub(" ", unicodedata.normalize("NFKC", _INVISIBLE.sub("", line)))


def words_of(line: str) -> list[str]:
    line = _RANK_AND_SYMBOL.sub(r"\1\2 ", line)
    line = _RUN_OF_CARDS.sub(lambda run: re.sub("(?i)[CDHS]", r"\g<0> ", run[0]), line)
    line = _FULL_STOP.sub(r"\1", _JOINED.sub(r"\1 ", line))
    # Short runs and the marks of a list are told from a title's words by having only cards beside.
    item = _WORD.findall(line, mark.end() if (mark := _BULLET.match(line)) else 0)
    if item and all(has_suit(word) or _CARDS_ALONE.fullmatch(word) for word in item):
        return re.findall(_ANY_CARD, " ".join(item), re.IGNORECASE)
    if item and all(map(_is_ranks, item)):
        return re.findall(_RANK, " ".join(item), re.IGNORECASE)
    return _WORD.findall(line)


def _is_ranks(word: str) -> bool:
    word = word.removesuffix(".")
    return word.upper() in _RANKS or any(
        run.fullmatch(word) for run in (_RUN_OF_RANKS, _JOINED_RANKS)
    )


def without_notes(words: list[str], deck_size: int, *, in_cells: bool) -> list[str]:
    """Drop a name or number before a whole deck, and a table's further cells after it."""
    if len(words) <= deck_size:
        return words
    # Beside cards with suits, a rank alone is just a number.
    suited = sum(map(has_suit, words)) > _MAX_CARDS_IN_A_TITLE
    is_card = has_suit if suited else card_of
    like_cards = [at for at, word in enumerate(words) if is_card(word) or _is_like_a_card(word)]
    start = like_cards[0] if like_cards else 0
    deck, after = words[start : start + deck_size], words[start + deck_size :]
    whole = len(like_cards) == len(deck) == deck_size and all(map(is_card, deck))
    return deck if whole and (in_cells or not after) else words


def is_shuffled_header(words: list[str], counts: set[int], restarts: set[int]) -> bool:
    """Whether a line numbers a deck's columns, but not in order. Rows and piles may restart."""
    numbers = _numbers(words)
    if len(numbers) not in counts or max(numbers) <= KING:
        return False
    return numbers[0] > 1 or any(
        number != last + 1 and (number > 1 or at not in restarts)
        for at, (last, number) in enumerate(pairwise(numbers), 1)
    )


def is_heading(words: list[str], *, at_top: bool) -> bool:
    """Whether a line is for people to read. In doubt it is not, so that no deck is skipped."""
    if all(map(card_of, words)):
        return not words
    if _counts_up(words):
        return True
    if len(words) > 1 and all(card_of(word) or is_face_down(word) for word in words):
        return False
    like_cards = sum(map(_is_like_a_card, words))
    if any(map(has_suit, words)) and all(_is_like_a_card(w) or card_of(w) for w in words):
        return False
    if like_cards > _MAX_CARDS_IN_A_TITLE or 2 * like_cards > len(words):
        return False
    ranks = sum(bool(card_of(word)) or (word.isdigit() and len(word) <= 2) for word in words)
    if 2 * ranks > len(words) > _MAX_CARDS_IN_A_TITLE:
        return False
    return at_top or len(words) <= _MAX_WORDS_IN_A_TITLE


def _is_like_a_card(word: str) -> bool:
    return has_suit(word) or bool(_NEARLY_A_CARD.fullmatch(word))


def _numbers(words: list[str]) -> list[int]:
    return [int(found[0]) for word in words if (found := re.search(r"\d{1,3}$", word))]


def _counts_up(words: list[str]) -> bool:
    """Whether a line numbers its columns, as ``Card 1, Card 2`` and ``P1 P2 S1 S2`` do."""
    steps = [second == first + 1 for first, second in pairwise(_numbers(words))]
    return (
        len(steps) > _MAX_CARDS_IN_A_TITLE
        and steps.count(False) <= 1
        and not any(map(has_suit, words))
    )
