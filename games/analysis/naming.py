"""How reasons name cards, ranks and small numbers."""

from collections.abc import Sequence

from games.engine import Position
from games.engine.cards import CARD_NAMES, KING
from games.engine.phrases import Phrase
from games.engine.phrases import gettext as _

# By rank, from the Ace: its name, any one such card, and several.
# fmt: off
_RANKS = (
    (_("Ace"), _("an Ace"), _("Aces")), (_("2"), _("a 2"), _("2s")), (_("3"), _("a 3"), _("3s")),
    (_("4"), _("a 4"), _("4s")), (_("5"), _("a 5"), _("5s")), (_("6"), _("a 6"), _("6s")),
    (_("7"), _("a 7"), _("7s")), (_("8"), _("an 8"), _("8s")), (_("9"), _("a 9"), _("9s")),
    (_("10"), _("a 10"), _("10s")), (_("Jack"), _("a Jack"), _("Jacks")),
    (_("Queen"), _("a Queen"), _("Queens")), (_("King"), _("a King"), _("Kings")),
)
# fmt: on
_NUMBERS = (_("no"), _("one"), _("two"), _("three"), _("four"), _("five"), _("six"), _("seven"))
_PEAKS = (_("on the left peak"), _("on the middle peak"), _("on the right peak"))


def about(
    position: Position, needy: Sequence[int], reach: Sequence[int], sentence: Phrase, **more: Phrase
) -> Phrase:
    """Fill in a sentence about cards of one rank, and the ``number`` of partners in their reach."""
    partner, a_partner, partners = _RANKS[KING - position.cards[needy[0]].rank - 1]
    names = {"partner": partner, "a_partner": a_partner, "partners": partners, **more}
    cards, number = listed(position, needy), _NUMBERS[len(reach)]
    return Phrase(*sentence.message, cards=cards, number=number, **names)


def listed(position: Position, cards: Sequence[int]) -> Phrase:
    """``the 7s in row 2 and in row 5``. A card of the stock or waste is known by its suit."""
    ranks = {_RANKS[position.cards[at].rank - 1] for at in cards}
    if len(cards) > 1 and len(ranks) == 1 and all(_is_laid_out(position, at) for at in cards):
        places = dict.fromkeys(_place(position, at) for at in cards)
        return _("the %(ranks)s %(places)s", ranks=ranks.pop()[2], places=_joined(*places))
    return _joined(*(_card(position, at) for at in cards))


def either(position: Position, cards: Sequence[int]) -> Phrase:
    first = _card(position, cards[0])
    if len(cards) == 1:
        return first
    if len(cards) == 2:
        return _("%(first)s or %(last)s", first=first, last=_card(position, cards[1]))
    return _("%(first)s, %(rest)s", first=first, rest=either(position, cards[1:]))


def any_of(ranks: Sequence[int]) -> Phrase:
    """``a 6 or an 8``, for one rank or two."""
    first, *rest = (_RANKS[rank - 1][1] for rank in ranks)
    return _("%(first)s or %(last)s", first=first, last=rest[0]) if rest else first


def _is_laid_out(position: Position, at: int) -> bool:
    return at < position.rules.layout.size and at not in position.discards


def _card(position: Position, at: int) -> Phrase:
    card, layout = position.cards[at], position.rules.layout
    if not _is_laid_out(position, at):
        return _("the %(card)s", card=CARD_NAMES[card])
    place = _place(position, at)
    has_twin = any(
        other != at and position.cards[other].rank == card.rank and _place(position, other) == place
        for other in range(layout.size)
        if position.left >> other & 1
    )
    rank = CARD_NAMES[card] if has_twin else _RANKS[card.rank - 1][0]
    return _("the %(rank)s %(place)s", rank=rank, place=place)


def _place(position: Position, at: int) -> Phrase:
    layout = position.rules.layout
    slot = layout.slots[at]
    if at >= layout.pyramid_size:
        return _("in column %(column)d", column=slot.x // 2 + 1)
    if slot.row:
        return _("in row %(row)d", row=slot.row + 1)
    return _PEAKS[at] if layout.peaks == len(_PEAKS) else _("at the peak")


def _joined(first: Phrase, *rest: Phrase) -> Phrase:
    if len(rest) > 1:
        return _("%(first)s, %(rest)s", first=first, rest=_joined(*rest))
    return _("%(first)s and %(last)s", first=first, last=rest[0]) if rest else first
