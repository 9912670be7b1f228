"""Says in plain words why a deal or a game was lost, where there is a simple reason."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine import Move, Position
from games.engine.cards import KING
from games.engine.phrases import ENGLISH, Phrase, ngettext
from games.engine.phrases import gettext as _
from games.solver.obstacles import Deadlock, Shortage, find_obstacle

# By rank, from the Ace: its name, any one such card, and several. A King needs no partner.
# fmt: off
_RANKS = (
    (_("Ace"), _("an Ace"), _("Aces")), (_("2"), _("a 2"), _("2s")), (_("3"), _("a 3"), _("3s")),
    (_("4"), _("a 4"), _("4s")), (_("5"), _("a 5"), _("5s")), (_("6"), _("a 6"), _("6s")),
    (_("7"), _("a 7"), _("7s")), (_("8"), _("an 8"), _("8s")), (_("9"), _("a 9"), _("9s")),
    (_("10"), _("a 10"), _("10s")), (_("Jack"), _("a Jack"), _("Jacks")),
    (_("Queen"), _("a Queen"), _("Queens")),
)
# fmt: on
_NUMBERS = (_("no"), _("one"), _("two"), _("three"), _("four"), _("five"), _("six"), _("seven"))


class Reason(NamedTuple):
    sentences: tuple[Phrase, ...]
    cards: tuple[int, ...] = ()
    """The positions of the cards that cannot be removed."""
    partners: tuple[int, ...] = ()
    """The positions of the cards that they would need."""

    def translated(self, catalogue: object = ENGLISH) -> str:
        sentences = (sentence.translated(catalogue) for sentence in self.sentences)
        return " ".join(text[0].upper() + text[1:] for text in sentences)


def why_unwinnable(dealt: Position) -> Reason | None:
    obstacle = find_obstacle(dealt)
    if not isinstance(obstacle, Shortage):
        return obstacle and _deadlock(dealt, obstacle, _("%(cards)s block each other."))
    if obstacle.within_reach or len(obstacle.needy) > 1:
        sentence = ngettext(
            "%(cards)s each need %(a_partner)s, and only %(number)s can reach them.",
            "%(cards)s each need %(a_partner)s, and only %(number)s can reach them.",
            len(obstacle.within_reach),
        )
    elif not obstacle.beneath:
        sentence = _("%(cards)s is buried: every %(partner)s has to go before it comes free.")
    elif obstacle.on_top:
        sentence = _(
            "%(cards)s needs %(a_partner)s, and every %(partner)s covers it or lies under it."
        )
    else:
        sentence = _("%(cards)s needs %(a_partner)s, and every %(partner)s lies under it.")
    return _shortage(dealt, obstacle, sentence)


def why_lost(before: Position, move: Move) -> Reason | None:
    """Why a move lost, given that it did, from a position that could be won."""
    if move.kind != "removal":
        return _missed_chance(before, move)
    after = before.play(move)
    obstacle = find_obstacle(after)
    if not isinstance(obstacle, Shortage):
        return obstacle and _deadlock(after, obstacle, _("After that, %(cards)s block each other."))
    if len(obstacle.needy) == 1:
        sentence = _("That was the last %(partner)s within reach, and %(cards)s still needed one.")
    else:
        sentence = _(
            "%(cards)s each still needed %(a_partner)s, "
            "and that left only %(number)s within their reach."
        )
    return _shortage(after, obstacle, sentence, _out_of_reach(obstacle))


def _missed_chance(before: Position, move: Move) -> Reason:
    if move.kind == "draw":
        missed = _("That draw passed up a removal that could not wait.")
    else:
        missed = _("That recycle passed up a removal that could not wait.")
    if before.pass_number == before.rules.passes:
        return Reason((missed, _("On the last pass, no card comes round again.")))
    return Reason((missed,))


def _shortage(position: Position, shortage: Shortage, *sentences: Phrase) -> Reason:
    partner, a_partner, partners = _RANKS[KING - position.cards[shortage.needy[0]].rank - 1]
    names = {"partner": partner, "a_partner": a_partner, "partners": partners}
    cards, number = _list(position, shortage.needy), _NUMBERS[len(shortage.within_reach)]
    filled = tuple(Phrase(*each.message, cards=cards, number=number, **names) for each in sentences)
    return Reason(
        filled, shortage.needy, shortage.within_reach + shortage.on_top + shortage.beneath
    )


def _deadlock(position: Position, deadlock: Deadlock, opening: Phrase) -> Reason:
    blocked = Phrase(*opening.message, cards=_list(position, deadlock.cards))
    why = _("Every card that they could pair with lies under one of them, so neither can go first.")
    return Reason((blocked, why), deadlock.cards, deadlock.partners)


def _out_of_reach(shortage: Shortage) -> Phrase:
    """Where the other partners are. Each sentence is for one card in need, then for several."""
    needy = len(shortage.needy)
    if shortage.on_top and shortage.beneath:
        return ngettext(
            "The other %(partners)s lie on top of it or under it.",
            "The other %(partners)s lie on top of them or under them.",
            needy,
        )
    if len(shortage.on_top) == 1:
        return ngettext(
            "The other %(partner)s lies on top of it, and must go first.",
            "The other %(partner)s lies on top of them, and must go first.",
            needy,
        )
    if shortage.on_top:
        return ngettext(
            "The other %(partners)s lie on top of it, and must go first.",
            "The other %(partners)s lie on top of them, and must go first.",
            needy,
        )
    if len(shortage.beneath) == 1:
        return ngettext(
            "The other %(partner)s lies under it.", "The other %(partner)s lies under them.", needy
        )
    return ngettext(
        "The other %(partners)s lie under it.", "The other %(partners)s lie under them.", needy
    )


def _list(position: Position, cards: Sequence[int]) -> Phrase:
    ranks = [_RANKS[position.cards[at].rank - 1] for at in cards]
    places = [_place(position, at) for at in cards]
    if len(cards) > 1 and len(set(ranks)) == 1:
        return _(
            "the %(ranks)s %(places)s", ranks=ranks[0][2], places=_joined(*dict.fromkeys(places))
        )
    named = zip(ranks, places, strict=True)
    return _joined(*(_("the %(rank)s %(place)s", rank=rank[0], place=at) for rank, at in named))


def _place(position: Position, at: int) -> Phrase:
    layout = position.rules.layout
    slot = layout.slots[at]
    if at >= layout.pyramid_size:
        return _("in column %(column)d", column=slot.x // 2 + 1)
    return _("in row %(row)d", row=slot.row + 1) if at else _("at the peak")


def _joined(first: Phrase, *rest: Phrase) -> Phrase:
    if len(rest) > 1:
        return _("%(first)s, %(rest)s", first=first, rest=_joined(*rest))
    return _("%(first)s and %(last)s", first=first, last=rest[0]) if rest else first
