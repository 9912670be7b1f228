"""The matching rule of Tri-Peaks and Golf: a free card goes on a waste card one rank away."""

from typing import TYPE_CHECKING

from games.engine.cards import CARD_NAMES, KING
from games.engine.move import IllegalMove, Move
from games.engine.phrases import gettext as _

if TYPE_CHECKING:
    from games.engine.position import Position


def playable(position: "Position") -> tuple[int, ...]:
    return position.free


def removals(position: "Position") -> list[Move]:
    cards = position.cards
    fitting = position.rules.goes_on[cards[position.discards[-1]].rank]
    return [Move.removal(at) for at in position.free if cards[at].rank in fitting]


def can_reach_removal(position: "Position") -> bool:
    """While there is a stock there is hope. To say otherwise would tell what it holds."""
    return bool(position.free and (position.draw_or_recycle or removals(position)))


def check_count(positions: tuple[int, ...]) -> None:
    if len(positions) != 1:
        raise IllegalMove(_("Play one card at a time."))


def check_pile_card(position: "Position", at: int) -> None:
    if at >= position.cursor:
        raise IllegalMove(_("That card is still in the stock."))
    name = CARD_NAMES[position.cards[at]]
    raise IllegalMove(_("The %(card)s is already on the waste.", card=name))


def check_ranks(position: "Position", positions: tuple[int, ...]) -> None:
    card, top = position.cards[positions[0]], position.cards[position.discards[-1]]
    fitting = position.rules.goes_on[top.rank]
    if card.rank in fitting:
        return
    if not fitting:
        raise IllegalMove(_("Nothing goes on a King."))
    if {card.rank, top.rank} == {1, KING}:
        raise IllegalMove(_("King and Ace do not connect."))
    raise IllegalMove(
        _(
            "The %(card)s is not one higher or lower than the %(top)s.",
            card=CARD_NAMES[card],
            top=CARD_NAMES[top],
        )
    )
