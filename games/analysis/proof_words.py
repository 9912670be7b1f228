"""The sentences of a proof: its claim, its steps, and a dead end."""

from collections.abc import Iterator

from games.analysis.naming import about, either, listed
from games.analysis.proofs import DeadEnd, Proof, Step
from games.engine import Position
from games.engine.phrases import Phrase, ngettext
from games.engine.phrases import gettext as _


def claim_words(proof: Proof, after_move: bool = False) -> Phrase:
    """For ``about`` to fill in. A partner that another card has to have is not out of reach."""
    if any(step.bar.is_claim for step in proof.steps):
        dealt = (
            _("%(cards)s needs %(a_partner)s, and cannot have one in any win."),
            _("%(cards)s each need %(a_partner)s, and cannot all have one in any win."),
        )
        moved = (
            _("After that, %(cards)s needs %(a_partner)s, and cannot have one in any win."),
            _("After that, %(cards)s each need %(a_partner)s, and cannot all have one in any win."),
        )
    else:
        dealt = (
            _("%(cards)s needs %(a_partner)s, and none can reach it."),
            _("%(cards)s each need %(a_partner)s, and too few can reach them."),
        )
        moved = (
            _("After that, %(cards)s needs %(a_partner)s, and none can reach it."),
            _("After that, %(cards)s each need %(a_partner)s, and too few can reach them."),
        )
    return (moved if after_move else dealt)[len(proof.lack.cards) > 1]


def step_words(lost: Position, step: Step) -> Iterator[Phrase]:
    lack, is_claim, wait, until = step.bar
    if is_claim:
        sentence = _("%(cards)s has to have %(other)s, as no other %(partner)s can reach it.")
        yield about(lost, lack.cards, lack.partners, sentence, other=listed(lost, lack.partners))
        return
    pair = {"card": listed(lost, step.cards), "other": either(lost, step.others)}
    if wait:
        yield _(
            "For %(card)s to pair with %(other)s, %(first)s must go first, "
            "which means drawing as far as %(until)s.",
            first=listed(lost, wait),
            until=listed(lost, [until]),
            **pair,
        )
        one = _("By then %(cards)s is in the way, and no %(partner)s can reach it in time.")
        many = _(
            "By then %(cards)s are in the way, and too few %(partners)s can reach them in time."
        )
    else:
        one = _(
            "For %(card)s to pair with %(other)s, %(cards)s must go first, "
            "and no %(partner)s can reach it in time."
        )
        many = _(
            "For %(card)s to pair with %(other)s, %(cards)s must go first, "
            "and too few %(partners)s can reach them in time."
        )
    yield about(lost, lack.cards, lack.partners, one if len(lack.cards) == 1 else many, **pair)


def dead_end_words(lost: Position, needy: tuple[int, ...], end: DeadEnd) -> Iterator[Phrase]:
    face_up = lost.rules.layout.size
    if cards := [at for at in end.never_playable if at >= face_up]:
        yield ngettext(
            "%(cards)s never comes to the top of the waste.",
            "%(cards)s never come to the top of the waste.",
            len(cards),
            cards=listed(lost, cards),
        )
    if cards := [at for at in end.never_playable if at < face_up]:
        yield ngettext(
            "%(cards)s never comes free.",
            "%(cards)s never come free.",
            len(cards),
            cards=listed(lost, cards),
        )
    if end.ill_timed:
        yield ngettext(
            "%(cards)s is gone or out of reach whenever %(needy)s can be played.",
            "%(cards)s are gone or out of reach whenever %(needy)s can be played.",
            len(end.ill_timed),
            cards=listed(lost, end.ill_timed),
            needy=either(lost, needy),
        )


def pairs_left_words(end: DeadEnd) -> Phrase:
    if not end.most_pairs:
        return _("No more pairs can be made.")
    return ngettext(
        "Play runs out after %(count)d more pair at most.",
        "Play runs out after %(count)d more pairs at most.",
        end.most_pairs,
        count=end.most_pairs,
    )
