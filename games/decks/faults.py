"""Says what is wrong with cards that are not a deck."""

from collections import Counter
from functools import reduce

from games.decks.labels import Label
from games.decks.piles import Written
from games.decks.text import DeckFileError
from games.decks.words import card_of, has_suit, is_face_down, words_of
from games.engine import Card, Rules
from games.engine.cards import KING, PACK, SUITS
from games.engine.phrases import Phrase, ngettext
from games.engine.phrases import gettext as _

_MAX_NAMED = 6


def not_a_card(word: str, line: int) -> DeckFileError:
    if is_face_down(word):
        return DeckFileError(
            _(
                "Line %(line)d: %(word)r is not a card. Face-down cards must be entered too: "
                "the answer depends on them.",
                line=line,
                word=word[:20],
            )
        )
    return DeckFileError(
        _(
            "Line %(line)d: %(word)r is not a card; write one like 6D or TS.",
            line=line,
            word=word[:20],
        )
    )


def check_suits(held: list[Written]) -> None:
    """Every card has a suit, or none has. Whichever kind is rarer is the slip."""
    bare = [written for written in held if not written.card.suit]
    if not 0 < len(bare) < len(held):
        return
    if 2 * len(bare) <= len(held) + 1:
        raise not_a_card(str(bare[0].card).replace("T", "10"), bare[0].line)
    card, line, _piece = next(written for written in held if written.card.suit)
    raise DeckFileError(
        _(
            "Line %(line)d: %(card)s has a suit, and most cards have none. "
            "Give every card a suit, or none.",
            line=line,
            card=str(card),
        )
    )


def without_dummy_suit(held: list[Written]) -> list[Written]:
    """Programs that need a suit are often given the same one for every card."""
    if len(held) > KING and len({written.card.suit for written in held}) == 1:
        return [written._replace(card=Card(written.card.rank, "")) for written in held]
    return held


def first_extra(held: list[Written], packs: int) -> Written | None:
    """The first card that is written more often than the packs hold it."""
    counts: Counter[Card] = Counter()
    for written in without_dummy_suit(held):
        counts[written.card] += 1
        if counts[written.card] > packs * (1 if written.card.suit else len(SUITS)):
            return written
    return None


def bad_deck(
    held: list[Written], labels: list[Label], rules: Rules, pyramid: int = 0
) -> DeckFileError:
    """With ``pyramid``, the cards were meant as just that many."""
    held, size = without_dummy_suit(held), rules.deck_size
    pack = PACK if held[0].card.suit else [Card(card.rank, "") for card in PACK]
    missing = Counter([*pack] * rules.packs) - Counter(written.card for written in held)
    if slip := _slip_in_a_title(missing, labels, held[0]):
        return slip
    if rules.face_down and size - len(held) == sum(bool(s.covers) for s in rules.layout.slots):
        return DeckFileError(
            _(
                "Line %(line)d: only the cards that show are here. Face-down cards must be "
                "entered too: the answer depends on them.",
                line=held[0].line,
            )
        )
    faults = [_missing(list(missing))] if missing and not pyramid else []
    if pyramid and len(held) != pyramid:
        faults.append(
            _(
                "the pyramid alone is %(size)d cards and a whole deck %(deck)d, "
                "but this has %(count)d",
                size=pyramid,
                deck=size,
                count=len(held),
            )
        )
    elif not pyramid and len(held) != size:
        faults.append(
            _(
                "these rules need %(size)d cards, and the deck has %(count)d",
                size=size,
                count=len(held),
            )
        )
    return _placed(held, rules.packs, faults)


def _slip_in_a_title(
    missing: Counter[Card], labels: list[Label], first: Written
) -> DeckFileError | None:
    """A line with a card that the deck lacks was no title, but a row with a slip in it."""
    ranks = {Card(card.rank, "") for card in missing}
    for label in labels:
        words = words_of(label.text) if label.kind == "title" else []
        if len(words) == 1 and (is_face_down(words[0]) or card_of(words[0]) in ranks):
            return not_a_card(words[0], label.line)
        is_card = has_suit if first.card.suit else card_of
        slips = [word for word in words if not is_card(word)]
        if slips and label.line > first.line and any(card_of(word) in missing for word in words):
            return not_a_card(slips[0], label.line)
    return None


def _missing(cards: list[Card]) -> Phrase:
    named, more = ", ".join(map(str, cards[:_MAX_NAMED])), len(cards) - _MAX_NAMED
    if more > 0:
        return _("%(cards)s and %(more)d more are missing", cards=named, more=more)
    return ngettext("%(cards)s is missing", "%(cards)s are missing", len(cards), cards=named)


def _repeated(held: list[Written], doubled: Written) -> Phrase:
    lines = [written.line for written in held if written.card == doubled.card]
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
    if doubled := first_extra(held, packs):
        first = last = doubled.line
        faults = [_repeated(held, doubled), *faults]
    listed = reduce(lambda one, other: _("%(one)s; %(other)s", one=one, other=other), faults)
    if first == last:
        return DeckFileError(_("Line %(line)d: %(faults)s.", line=first, faults=listed))
    return DeckFileError(
        _("Lines %(first)d-%(last)d: %(faults)s.", first=first, last=last, faults=listed)
    )
