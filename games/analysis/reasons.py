"""Says in plain words why a deal or a game was lost, by a simple obstacle or a proof."""

from collections.abc import Iterator
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

from games.analysis.naming import about, listed
from games.analysis.obstacles import Deadlock, Shortage, find_obstacle
from games.analysis.pairings import Pairings
from games.analysis.proof_words import claim_words, dead_end_words, pairs_left_words, step_words
from games.analysis.proofs import Proof
from games.engine import Move, Position
from games.engine.cards import KING
from games.engine.phrases import ENGLISH, Phrase, ngettext
from games.engine.phrases import gettext as _
from games.solver.counting import is_counting_game, positions_in
from games.solver.pairs import blockers_in


class Reason(NamedTuple):
    sentences: tuple[Phrase, ...]
    cards: tuple[int, ...] = ()
    """The positions of the cards that cannot be removed."""
    partners: tuple[int, ...] = ()
    """The positions of the cards that they would need."""
    blockers: tuple[int, ...] = ()
    """The positions of the cards that keep the two apart."""
    in_order: bool = False
    """Whether checking it takes the order of the stock and waste."""
    breaks: tuple[int, ...] = ()
    """The sentences that start a new paragraph, by index."""

    def translated(self, catalogue: object = ENGLISH) -> str:
        return " ".join(self.paragraphs(catalogue))

    def paragraphs(self, catalogue: object = ENGLISH) -> list[str]:
        sentences = (sentence.translated(catalogue) for sentence in self.sentences)
        texts = [text[0].upper() + text[1:] for text in sentences]
        return [" ".join(texts[start:end]) for start, end in pairwise((0, *self.breaks, None))]


def why_unwinnable(dealt: Position, proof: Proof | None = None) -> Reason | None:
    if proof:
        return _proved(dealt, proof, claim_words(proof))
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


def why_lost(before: Position, move: Move, proof: Proof | None = None) -> Reason | None:
    """Why a move lost, given that it did. ``proof`` is ``find_proof``'s for where it led."""
    after = before.play(move)
    if proof:
        missed = () if move.positions else _missed_chance(before, move).sentences[:1]
        return _proved(after, proof, claim_words(proof, after_move=True), missed)
    if move.kind != "removal":
        return _missed_chance(before, move)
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
    return _shortage(after, obstacle, sentence, _out_of_reach(after, obstacle))


def _missed_chance(before: Position, move: Move) -> Reason:
    if move.kind == "draw":
        missed = _("That draw passed up a removal that could not wait.")
    else:
        missed = _("That recycle passed up a removal that could not wait.")
    if before.pass_number == before.rules.passes:
        return Reason((missed, _("On the last pass, no card comes round again.")))
    return Reason((missed,))


def _shortage(position: Position, shortage: Shortage, *sentences: Phrase) -> Reason:
    needy, reach, on_top, beneath = shortage
    filled = tuple(about(position, needy, reach, each) for each in sentences)
    return Reason(filled, needy, reach + on_top + beneath)


def _proved(lost: Position, proof: Proof, claim: Phrase, lead: tuple[Phrase, ...] = ()) -> Reason:
    """The claim, and then what became of each partner, a paragraph to a step."""
    (needy, reach), steps, end = proof
    wanted = KING - lost.cards[needy[0]].rank
    partners = tuple(at for at in positions_in(lost.left) if lost.cards[at].rank == wanted)
    closing = [*_kept_apart(lost, needy, partners)]
    paragraphs = [
        [*lead, about(lost, needy, reach, claim)],
        *([*step_words(lost, step)] for step in steps),
        [*dead_end_words(lost, needy, end), *closing, pairs_left_words(end)] if end else closing,
    ]
    *breaks, _end = accumulate(map(len, filter(None, paragraphs)))
    blockers = {at for step in steps for at in step.bar.lack.cards + step.bar.wait}
    order_matters = (
        not is_counting_game(lost.rules) if end else lost.pass_number == lost.rules.passes
    )
    in_order = order_matters and bool(lost.stock or lost.waste)
    in_the_way = tuple(sorted(blockers - {*needy, *partners}))
    return Reason((*chain(*paragraphs),), needy, partners, in_the_way, in_order, (*breaks,))


def _kept_apart(
    lost: Position, needy: tuple[int, ...], partners: tuple[int, ...]
) -> Iterator[Phrase]:
    """Of the partners that the rules keep from every card in need, however the game goes."""
    possible = {at for pair in Pairings(lost).needs if {*pair} & {*needy} for at in pair}
    apart = [at for at in partners if at not in possible]
    if apart and max(apart) >= lost.rules.layout.size:
        yield (
            _("Two cards in the waste cannot pair.")
            if lost.rules.open_stock
            else _("Cards of the stock and waste cannot pair with each other.")
        )
    elif apart:
        # Other cards have been spoken of since, so these are named again.
        sentence = ngettext(
            "Any other %(partner)s lies on top of %(cards)s or under it.",
            "Any other %(partner)s lies on top of or under each of %(cards)s.",
            len(needy),
        )
        yield about(lost, needy, (), sentence)


def _deadlock(position: Position, deadlock: Deadlock, opening: Phrase) -> Reason:
    blocked = Phrase(*opening.message, cards=listed(position, deadlock.cards))
    why = _("Every card that they could pair with lies under one of them, so neither can go first.")
    return Reason((blocked, why), deadlock.cards, deadlock.partners)


def _out_of_reach(position: Position, shortage: Shortage) -> Phrase:
    """Where the other partners are. Each sentence is for one card in need, then for several."""
    needy, over = len(shortage.needy), blockers_in(position.rules.layout)
    between = [at for at in shortage.on_top if any(over[at] >> n & 1 for n in shortage.needy)]
    if len(between) == len(shortage.on_top + shortage.beneath):
        if len(between) == 1:
            return _("The other %(partner)s lies between them, on top of one and under another.")
        return _("The other %(partners)s lie between them, on top of one and under another.")
    if between or (shortage.on_top and shortage.beneath):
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
