"""Gathers the cards of a file's lines into whole decks."""

from collections import Counter
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from games.decks.text import DeckFileError, numbered_lines
from games.decks.words import card_of, is_heading, is_shuffled_header, without_notes, words_of
from games.engine import Card
from games.engine.cards import PACK

# A deck that lacks no more than this is taken to be a slip, not the first part of a longer one.
_FEW = 4
_MAX_NAMED = 6


class Deck(NamedTuple):
    cards: tuple[Card, ...]
    line: int
    """The line on which it starts."""


class _Written(NamedTuple):
    card: Card
    line: int


def read_decks(stream: BinaryIO, packs: int = 1) -> Iterator[Deck]:
    """Each deck as soon as its last card is read. Raises ``DeckFileError`` at the first fault."""
    size = packs * len(PACK)
    held: list[_Written] = []
    # Lines inside this deck that were taken for headings, though they hold a card.
    passed_over: dict[int, list[str]] = {}
    at_top = True
    for number, line in numbered_lines(stream):
        words = without_notes(words_of(line), size, in_cells=any(mark in line for mark in ",;\t|"))
        if is_shuffled_header(words, size):
            raise DeckFileError(
                f"Line {number}: the columns are out of order; sort them by number."
            )
        if is_heading(words, at_top=at_top):
            if held and any(map(card_of, words)):
                passed_over[number] = words
            continue
        at_top = False
        # A deck that is short is reported before any fault of the deck after it.
        if held and len(words) >= size - _FEW and len(held) + len(words) > size:
            raise _fault(held, packs, passed_over)
        written = [_Written(_card(word, number), number) for word in words]
        after_gap = bool(held) and held[-1].line < number - 1
        if after_gap and len(held) >= size - _FEW and _doubled(held + written, packs):
            raise _fault(held, packs, passed_over)
        held += written
        if len(held) >= size:
            if _doubled(held, packs):
                raise _fault(held, packs, passed_over)
            yield Deck(tuple(card for card, _ in held), held[0].line)
            held, passed_over = [], {}
    if held:
        raise _fault(held, packs, passed_over)
    if at_top:
        raise DeckFileError(f"No deck was found. A deck is {size} cards, written like 6D or TS.")


def _card(word: str, line: int) -> Card:
    card = card_of(word)
    if card is None:
        raise _not_a_card(word, line)
    return card


def _not_a_card(word: str, line: int) -> DeckFileError:
    return DeckFileError(f"Line {line}: {word[:20]!r} is not a card; write one like 6D or TS.")


def _doubled(held: list[_Written], packs: int) -> _Written | None:
    """The first card that is written more often than the packs hold it."""
    counts: Counter[Card] = Counter()
    for written in held:
        counts[written.card] += 1
        if counts[written.card] > packs:
            return written
    return None


def _fault(held: list[_Written], packs: int, passed_over: dict[int, list[str]]) -> DeckFileError:
    missing = Counter(PACK * packs) - Counter(card for card, _ in held)
    for line, words in passed_over.items():
        # A line with a card that the deck lacks was no heading, but a row with a slip in it.
        if any(card_of(word) in missing for word in words):
            return _not_a_card(next(word for word in words if not card_of(word)), line)
    first, last, size = held[0].line, held[-1].line, packs * len(PACK)
    where = f"Line {first}" if first == last else f"Lines {first}-{last}"
    faults = []
    if doubled := _doubled(held, packs):
        where = f"Line {doubled.line}"
        times = sum(card == doubled.card for card, _ in held)
        earlier = next(line for card, line in held if card == doubled.card)
        also = f" (first on line {earlier})" if earlier != doubled.line else ""
        faults.append(f"{doubled.card} appears {'twice' if times == 2 else f'{times} times'}{also}")
    if missing:
        named = ", ".join(map(str, list(missing)[:_MAX_NAMED]))
        more = f" and {len(missing) - _MAX_NAMED} more" if len(missing) > _MAX_NAMED else ""
        faults.append(f"{named}{more} {'is' if len(missing) == 1 else 'are'} missing")
    if len(held) != size:
        faults.append(f"these rules need {size} cards, and the deck has {len(held)}")
    return DeckFileError(f"{where}: {'; '.join(faults)}.")
