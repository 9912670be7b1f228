"""Gathers the cards of a file's lines into whole decks."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, TextIO

from games.decks import faults
from games.decks.json_deals import with_json_deals
from games.decks.labels import Label
from games.decks.pieces import Piece, pieces_of
from games.decks.piles import Written, in_deck_order
from games.decks.text import DeckFileError, Lines
from games.decks.words import card_of
from games.engine import RULE_SETS, Card, Rules
from games.engine.cards import SUITS
from games.engine.phrases import gettext as _

# A deck that lacks no more than this is taken to be a slip, not the first part of a longer one.
_FEW = 4


class Deck(NamedTuple):
    cards: tuple[Card, ...]
    line: int
    """The line on which it starts."""
    has_suits: bool
    """If not, those of ``cards`` are made up. No rule looks at a suit."""


def read_decks(
    text: TextIO, rules: Rules = RULE_SETS["classic"], *, pyramid: int = 0
) -> Iterator[Deck]:
    """Each deck as soon as its last card is read. Raises ``DeckFileError`` at the first fault.

    With ``pyramid``, the text may instead hold just that many cards of one pack.
    """
    lines, draft, last = Lines(text), _Draft(rules, pyramid), None
    for number, line in with_json_deals(lines):
        if isinstance(line, str):
            whole = {rules.deck_size, draft.pyramid} - {0}
            at_top = not last and len(draft.held) <= 1
            pieces = list(pieces_of(number, line, rules, whole, at_top=at_top))
        else:
            draft.expect_nothing_more()
            pieces = line
        for piece in pieces:
            draft.add(piece)
        if len(draft.held) >= rules.deck_size or not isinstance(line, str):
            yield (last := draft.finish())
            draft = _Draft(rules)
            lines.start_deck()
    if last and last.has_suits:
        draft.take_lone_rank_as_title()
    if draft.held or not last:
        yield draft.finish()


class _Draft:
    """The cards and labels of one deck, so far."""

    def __init__(self, rules: Rules, pyramid: int = 0) -> None:
        self.rules, self.pyramid = rules, pyramid
        self.held: list[Written] = []
        self._labels: list[tuple[int, Label]] = []
        self._list_number: int | None = None

    def add(self, piece: Piece) -> None:
        line, label, words = piece
        nearly_whole = self.rules.deck_size - _FEW
        cards = [*map(card_of, words)]
        if len(words) >= nearly_whole or any(card and card.suit for card in cards):
            self.take_lone_rank_as_title()
        # A deck that is short is reported before any fault of the deck after it.
        if (
            self.held
            and len(words) >= nearly_whole
            and len(self.held + cards) > self.rules.deck_size
        ):
            raise self._fault()
        if None in cards:
            raise faults.not_a_card(words[cards.index(None)], line)
        written = [Written(card, line, len(self.held)) for card in cards if card]
        if len(self.held) >= nearly_whole and (label or self.held[-1].line < line - 1):
            repeats = any(label and label.kind == other.kind for _at, other in self._labels)
            after_gap = repeats or self.held[-1].line < line - 1
            if after_gap and faults.first_extra(self.held + written, self.rules.packs):
                raise self._fault()
        if label:
            self._add_label(label, len(words))
        self.held += written
        if len(self.held) > 1:
            faults.check_suits(self.held)

    def _add_label(self, label: Label, cards: int) -> None:
        if label.kind == "number":
            if self._list_number is not None and label.number not in (0, 1, self._list_number + 1):
                raise DeckFileError(
                    _(
                        "Line %(line)d: the lines are out of order; sort them by number.",
                        line=label.line,
                    )
                )
            self._list_number = label.number
        elif label.kind in ("unknown", "elsewhere") and cards and cards != self.pyramid:
            # Before what is nearly a whole deck it is a name, and the fault is another.
            if cards < self.rules.deck_size - _FEW:
                raise label.unplaced()
        elif not self._goes_on(label):
            self._labels.append((len(self.held), label))

    def _goes_on(self, label: Label) -> bool:
        """A table may name the pile on each of its lines."""
        same = bool(self._labels) and self._labels[-1][1].text == label.text
        return same and label.kind not in ("row", "column")

    def take_lone_rank_as_title(self) -> None:
        """A number above a deck looks like a peak with no suit, until more is known."""
        if len(self.held) == 1 and not self.held[0].card.suit:
            card, line, _piece = self.held.pop()
            others = [(0, label) for _at, label in self._labels if label.line != line]
            self._labels = [(0, Label(str(card), line, "title")), *others]

    def expect_nothing_more(self) -> None:
        self.take_lone_rank_as_title()
        if self.held:
            raise self._fault()

    def finish(self) -> Deck:
        sizes = self.rules.deck_size, self.pyramid
        if not self.held:
            raise DeckFileError(
                _(
                    "No deck was found. A deck is %(size)d cards, written like 6D or TS.",
                    size=self.rules.deck_size,
                )
            )
        if len(self.held) not in sizes or faults.first_extra(self.held, self.rules.packs):
            near = len(self.held) <= self.pyramid + _FEW
            raise self._fault(self.pyramid if near else 0)
        held = faults.without_dummy_suit(self.held)
        # A rule, or a page's number, says nothing of the cards.
        labels = [(at, label) for at, label in self._labels if any(map(str.isalpha, label.text))]
        cards = [written.card for written in in_deck_order(held, labels, self.rules)]
        has_suits = bool(cards[0].suit)
        return Deck(tuple(cards if has_suits else _with_suits(cards)), held[0].line, has_suits)

    def _fault(self, pyramid: int = 0) -> DeckFileError:
        labels = [label for _at, label in self._labels]
        return faults.bad_deck(self.held, labels, self.rules, pyramid)


def _with_suits(cards: list[Card]) -> Iterator[Card]:
    seen: Counter[int] = Counter()
    for card in cards:
        yield Card(card.rank, SUITS[seen[card.rank] % len(SUITS)])
        seen[card.rank] += 1
