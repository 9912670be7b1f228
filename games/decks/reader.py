"""Gathers the cards of a file's lines into whole decks."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from typing import BinaryIO, NamedTuple

from games.decks.piles import Labels, Written, in_deck_order
from games.decks.text import DeckFileError, numbered_lines
from games.decks.words import (
    card_of,
    is_heading,
    is_shuffled_header,
    pile_named,
    without_notes,
    without_pile_name,
    words_of,
)
from games.engine import RULE_SETS, Card, Rules
from games.engine.cards import PACK
from games.engine.phrases import Phrase, ngettext
from games.engine.phrases import gettext as _

# A deck that lacks no more than this is taken to be a slip, not the first part of a longer one.
_FEW = 4
_MAX_NAMED = 6


class Deck(NamedTuple):
    cards: tuple[Card, ...]
    line: int
    """The line on which it starts."""


def read_decks(
    stream: BinaryIO, rules: Rules = RULE_SETS["classic"], *, pyramid: int = 0
) -> Iterator[Deck]:
    """Each deck as soon as its last card is read. Raises ``DeckFileError`` at the first fault.

    With ``pyramid``, the stream may instead hold just that many cards of one pack.
    """
    packs, size, labels = rules.packs, rules.deck_size, Labels()
    held: list[Written] = []
    # Lines inside this deck that were taken for headings, though they hold a card.
    passed_over: dict[int, list[str]] = {}
    at_top = True
    for number, line in numbered_lines(stream):
        words, in_cells = words_of(line), any(mark in line for mark in ",;\t|")
        pile = pile_named(line)
        if pile and rules.matching == "neighbours":
            words = without_pile_name(words)
            if pile in labels and held[labels[pile] :]:
                raise _fault(held, packs, passed_over)
        if pile:
            labels[pile] = len(held)
        whole = (size, pyramid) if pyramid and not held else (size,)
        for count in whole:
            words = without_notes(words, count, in_cells=in_cells)
        if any(is_shuffled_header(words, count) for count in whole):
            raise DeckFileError(
                _("Line %(line)d: the columns are out of order; sort them by number.", line=number)
            )
        if is_heading(words, at_top=at_top):
            if held and any(map(card_of, words)):
                passed_over[number] = words
            continue
        at_top = False
        # A deck that is short is reported before any fault of the deck after it.
        if held and len(words) >= size - _FEW and len(held) + len(words) > size:
            raise _fault(held, packs, passed_over)
        written = [Written(_card(word, number), number) for word in words]
        after_gap = bool(held) and held[-1].line < number - 1
        if after_gap and len(held) >= size - _FEW and _doubled(held + written, packs):
            raise _fault(held, packs, passed_over)
        held += written
        if len(held) >= size:
            if _doubled(held, packs):
                raise _fault(held, packs, passed_over)
            cards = tuple(card for card, _line in in_deck_order(held, labels, rules))
            yield Deck(cards, held[0].line)
            held, passed_over, labels, pyramid = [], {}, {}, 0
    if at_top:
        raise DeckFileError(
            _("No deck was found. A deck is %(size)d cards, written like 6D or TS.", size=size)
        )
    if pyramid and len(held) <= pyramid + _FEW:
        yield _pyramid(held, pyramid, passed_over)
    elif held:
        raise _fault(held, packs, passed_over)


def _card(word: str, line: int) -> Card:
    card = card_of(word)
    if card is None:
        raise _not_a_card(word, line)
    return card


def _not_a_card(word: str, line: int) -> DeckFileError:
    return DeckFileError(
        _(
            "Line %(line)d: %(word)r is not a card; write one like 6D or TS.",
            line=line,
            word=word[:20],
        )
    )


def _doubled(held: list[Written], packs: int) -> Written | None:
    """The first card that is written more often than the packs hold it."""
    counts: Counter[Card] = Counter()
    for written in held:
        counts[written.card] += 1
        if counts[written.card] > packs:
            return written
    return None


def _pyramid(held: list[Written], size: int, passed_over: dict[int, list[str]]) -> Deck:
    slip = _slip_passed_over(Counter(PACK) - Counter(card for card, _line in held), passed_over)
    if slip:
        raise slip
    faults = []
    if len(held) != size:
        faults.append(
            _(
                "the pyramid alone is %(size)d cards and a whole deck %(deck)d, "
                "but this has %(count)d",
                size=size,
                deck=len(PACK),
                count=len(held),
            )
        )
    if faults or _doubled(held, 1):
        raise _placed(held, 1, faults)
    return Deck(tuple(card for card, _line in held), held[0].line)


def _fault(held: list[Written], packs: int, passed_over: dict[int, list[str]]) -> DeckFileError:
    missing = Counter(PACK * packs) - Counter(card for card, _line in held)
    size, faults = packs * len(PACK), [_missing(list(missing))] if missing else []
    if len(held) != size:
        faults.append(
            _(
                "these rules need %(size)d cards, and the deck has %(count)d",
                size=size,
                count=len(held),
            )
        )
    return _slip_passed_over(missing, passed_over) or _placed(held, packs, faults)


def _slip_passed_over(
    missing: Counter[Card], passed_over: dict[int, list[str]]
) -> DeckFileError | None:
    """A line with a card that the deck lacks was no heading, but a row with a slip in it."""
    for line, words in passed_over.items():
        if any(card_of(word) in missing for word in words):
            return _not_a_card(next(word for word in words if not card_of(word)), line)
    return None


def _missing(cards: list[Card]) -> Phrase:
    named, more = ", ".join(map(str, cards[:_MAX_NAMED])), len(cards) - _MAX_NAMED
    if more > 0:
        return _("%(cards)s and %(more)d more are missing", cards=named, more=more)
    return ngettext("%(cards)s is missing", "%(cards)s are missing", len(cards), cards=named)


def _repeated(held: list[Written], doubled: Written) -> Phrase:
    lines = [line for card, line in held if card == doubled.card]
    card = str(doubled.card)
    fault = (
        _("%(card)s appears twice", card=card)
        if len(lines) == 2
        else _("%(card)s appears %(times)d times", card=card, times=len(lines))
    )
    if lines[0] == doubled.line:
        return fault
    return _("%(fault)s (first on line %(line)d)", fault=fault, line=lines[0])


def _placed(held: list[Written], packs: int, faults: list[Phrase]) -> DeckFileError:
    """The faults as one line that says where they are. A doubled card comes first."""
    first, last = held[0].line, held[-1].line
    if doubled := _doubled(held, packs):
        first = last = doubled.line
        faults = [_repeated(held, doubled), *faults]
    listed = reduce(lambda one, other: _("%(one)s; %(other)s", one=one, other=other), faults)
    if first == last:
        return DeckFileError(_("Line %(line)d: %(faults)s.", line=first, faults=listed))
    return DeckFileError(
        _("Lines %(first)d-%(last)d: %(faults)s.", first=first, last=last, faults=listed)
    )
