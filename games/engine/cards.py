from typing import NamedTuple

from games.engine.phrases import gettext as _

KING = 13
RANKS = "A23456789TJQK"
SUITS = "CDHS"
# fmt: off
_NAMES = (
    _("Ace of clubs"), _("Ace of diamonds"), _("Ace of hearts"), _("Ace of spades"),
    _("2 of clubs"), _("2 of diamonds"), _("2 of hearts"), _("2 of spades"),
    _("3 of clubs"), _("3 of diamonds"), _("3 of hearts"), _("3 of spades"),
    _("4 of clubs"), _("4 of diamonds"), _("4 of hearts"), _("4 of spades"),
    _("5 of clubs"), _("5 of diamonds"), _("5 of hearts"), _("5 of spades"),
    _("6 of clubs"), _("6 of diamonds"), _("6 of hearts"), _("6 of spades"),
    _("7 of clubs"), _("7 of diamonds"), _("7 of hearts"), _("7 of spades"),
    _("8 of clubs"), _("8 of diamonds"), _("8 of hearts"), _("8 of spades"),
    _("9 of clubs"), _("9 of diamonds"), _("9 of hearts"), _("9 of spades"),
    _("10 of clubs"), _("10 of diamonds"), _("10 of hearts"), _("10 of spades"),
    _("Jack of clubs"), _("Jack of diamonds"), _("Jack of hearts"), _("Jack of spades"),
    _("Queen of clubs"), _("Queen of diamonds"), _("Queen of hearts"), _("Queen of spades"),
    _("King of clubs"), _("King of diamonds"), _("King of hearts"), _("King of spades"),
)
# fmt: on


class Card(NamedTuple):
    """A rank from 1 (Ace) to 13 (King), and a suit of ``CDHS``.

    >>> card = Card.parse("TD")
    >>> card.rank, card.name, str(card)
    (10, '10 of diamonds', 'TD')
    """

    rank: int
    suit: str

    @staticmethod
    def parse(text: str) -> "Card":
        try:
            return _BY_TEXT[text]
        except KeyError:
            raise ValueError(f"{text[:20]!r} is not a card; write one like TD or 6S.") from None

    @property
    def name(self) -> str:
        return str(CARD_NAMES[self])

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit


# The shuffle numbers the pack in this order, so it can never change.
PACK = tuple(Card(rank, suit) for suit in SUITS for rank in range(1, KING + 1))
CARD_NAMES = dict(zip(sorted(PACK), _NAMES, strict=True))
_BY_TEXT = {str(card): card for card in PACK}
