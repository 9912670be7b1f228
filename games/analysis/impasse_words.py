"""Says in plain words why a deal or a game of Tri-Peaks or Golf was lost."""

from collections.abc import Iterator

from games.analysis.impasses import Impasse, fitting_hosts
from games.analysis.naming import any_of, either, listed
from games.analysis.reasons import Reason
from games.engine import Move, Position
from games.engine.phrases import Phrase, ngettext
from games.engine.phrases import gettext as _


def why_unwinnable(dealt: Position, impasse: Impasse | None = None) -> Reason | None:
    return _reason(dealt, impasse) if impasse else None


def why_lost(before: Position, move: Move, impasse: Impasse | None = None) -> Reason | None:
    """Why a move lost, given that it did. ``impasse`` is that of the position it led to."""
    if move.positions:
        lead = _(
            "Playing %(card)s just then left no way through.", card=listed(before, move.positions)
        )
    else:
        lead = _("That draw passed up a card that could not wait.")
    if impasse:
        return _reason(before.play(move), impasse, lead)
    return None if move.positions else Reason((lead,))


def _reason(lost: Position, impasse: Impasse, *lead: Phrase) -> Reason:
    # The words about rivals name no hosts, and two cards have too many to be worth marking.
    wanting = () if impasse.kind == "rivals" else impasse.cards
    hosts = sorted({host for at in wanting for host in fitting_hosts(lost, at)})
    partners = tuple(host for host in hosts if host not in impasse.cards)
    in_order = bool(impasse.cards and lost.stock)
    return Reason((*lead, *_sentences(lost, impasse)), impasse.cards, partners, (), in_order)


def _sentences(lost: Position, impasse: Impasse) -> Iterator[Phrase]:
    kind, cards, _hosts, fewest_left = impasse
    if kind == "shortage":
        yield from _shortage(lost, impasse)
        return
    if kind == "unplayable":
        yield _(
            "%(card)s needs %(a_host)s to go on, and none can top the waste while it is free.",
            card=listed(lost, cards),
            a_host=_wanted(lost, cards[0]),
        )
    elif kind == "rivals":
        yield _("Either %(cards)s can be played, but never both.", cards=either(lost, cards))
    yield ngettext(
        "Even the best play leaves %(count)d card when the stock runs out.",
        "Even the best play leaves %(count)d cards when the stock runs out.",
        fewest_left,
        count=fewest_left,
    )


def _shortage(lost: Position, impasse: Impasse) -> Iterator[Phrase]:
    cards, hosts = impasse.cards, impasse.hosts
    if hosts:
        yield ngettext(
            "%(cards)s each need a card to go on, and only %(hosts)s is within their reach.",
            "%(cards)s each need a card to go on, and only %(hosts)s are within their reach.",
            len(hosts),
            cards=listed(lost, cards),
            hosts=listed(lost, hosts),
        )
    else:
        yield _(
            "%(card)s needs %(a_host)s to go on, and none is within its reach.",
            card=listed(lost, cards),
            a_host=_wanted(lost, cards[0]),
        )
    if any(host not in hosts for at in cards for host in fitting_hosts(lost, at)):
        yield ngettext(
            "Any other lies under it, or is covered on the waste before it comes free.",
            "Any other lies under them, or is covered on the waste before they come free.",
            len(cards),
        )


def _wanted(lost: Position, at: int) -> Phrase:
    rank = lost.cards[at].rank
    return any_of([host for host, ranks in enumerate(lost.rules.goes_on) if rank in ranks])
