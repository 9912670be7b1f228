"""Recognises a deal that is being played, from cards that are face up as it is dealt.

Hidden cards take no part, or a refusal would confirm a guess at them.
"""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _

from core.refusals import Refusal
from games.engine import Position
from games.engine.cards import KING, RANKS
from games.models.deal import FIRST_OF_RANK, RANK_AT, Deal
from games.play import visibility

Ranks = Sequence[int]
"""By position, with 0 for a face-down card."""


class Likeness(NamedTuple):
    """What makes two deals the same, under one way of matching cards."""

    ranks: Callable[[Position], Ranks]
    pattern: Callable[[Ranks], Ranks]
    columns: dict[int, Any]
    key: Callable[[Ranks, int], int | str]
    """What an indexed column holds for a position."""


def refuse_if_live(dealt: Position) -> None:
    """Whatever the rules of either: within one game, the same cards have much the same answer."""
    likeness = _LIKENESSES[dealt.rules.matching]
    patterns = [likeness.pattern(ranks) for ranks in _both_ways(dealt)]
    alike = [
        deal.pk
        for deal in candidates(dealt)
        if (other := deal.position).rules.game == dealt.rules.game
        and likeness.pattern(likeness.ranks(other)) in patterns
    ]
    if alike and visibility.live_among(Deal.objects.filter(pk__in=alike)).exists():
        message = _("That deal is being played on this site, so it cannot be solved here yet.")
        raise Refusal("live", message, 403)


def candidates(dealt: Position) -> QuerySet[Deal]:
    """The few deals that an index cannot tell from this one or its mirror image."""
    likeness, wanted = _LIKENESSES[dealt.rules.matching], Q()
    for ranks in _both_ways(dealt):
        wanted |= Q(**{f"at_{at}": likeness.key(ranks, at) for at in likeness.columns})
    columns = {f"at_{at}": column for at, column in likeness.columns.items()}
    return Deal.objects.alias(**columns).filter(wanted).only("cards", "rules")


def _both_ways(dealt: Position) -> tuple[Ranks, Ranks]:
    """The ranks as they lie, and in a mirror."""
    ranks, slots = _LIKENESSES[dealt.rules.matching].ranks(dealt), dealt.rules.layout.slots
    rows = groupby(range(min(len(ranks), len(slots))), key=lambda at: slots[at].row)
    mirrored = [ranks[at] for _row, row in rows for at in reversed(list(row))]
    return ranks, [*mirrored, *ranks[len(slots) :]]


def _pyramid(dealt: Position) -> Ranks:
    return [card.rank for card in dealt.cards[: dealt.rules.layout.pyramid_size]]


def _face_up(dealt: Position) -> Ranks:
    return [card.rank if card else 0 for card in dealt.visible]


def _renamed(ranks: Ranks) -> Ranks:
    """The ranks, with each two that make 13 renamed in the order of their first showing."""
    names = {KING: 0}
    for rank in ranks:
        if rank not in names:
            names |= {rank: len(names), KING - rank: -len(names)}
    return [names[rank] for rank in ranks]


def _first_of_rank(ranks: Ranks, at: int) -> int:
    # SQL counts characters from 1, and a card is three of them.
    return 3 * ranks.index(ranks[at]) + 1


_LIKENESSES = {
    "thirteens": Likeness(_pyramid, _renamed, FIRST_OF_RANK, _first_of_rank),
    "neighbours": Likeness(_face_up, list, RANK_AT, lambda ranks, at: RANKS[ranks[at] - 1]),
}
