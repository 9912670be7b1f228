"""Recognises a deal that is being played, from its pyramid alone.

Hidden cards take no part, or a refusal would confirm a guess at them.
"""

from collections.abc import Sequence
from itertools import groupby

from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _

from core.refusals import Refusal
from games.engine import Position
from games.engine.cards import KING
from games.models.deal import FIRST_OF_RANK, Deal
from games.play import visibility

Ranks = Sequence[int]


def refuse_if_live(dealt: Position) -> None:
    """Whatever the rules of either: under other rules the same pyramid has much the same answer."""
    ways = _both_ways(dealt)
    patterns = [_pattern(ranks) for ranks in ways]
    alike = [deal.pk for deal in candidates(ways) if _pattern(_ranks(deal.position)) in patterns]
    if alike and visibility.being_played(Deal.objects.filter(pk__in=alike)).exists():
        message = _("That deal is being played on this site, so it cannot be solved here yet.")
        raise Refusal("live", message, 403)


def candidates(ways: Sequence[Ranks]) -> QuerySet[Deal]:
    """The few deals that the index cannot tell from one of these pyramids."""
    wanted = Q()
    for ranks in ways:
        # SQL counts characters from 1, and a card is three of them.
        wanted |= Q(**{f"first_{at}": 3 * ranks.index(ranks[at]) + 1 for at in FIRST_OF_RANK})
    firsts = {f"first_{at}": first for at, first in FIRST_OF_RANK.items()}
    return Deal.objects.alias(**firsts).filter(wanted).only("cards", "rules")


def _ranks(dealt: Position) -> Ranks:
    return [card.rank for card in dealt.cards[: dealt.rules.layout.pyramid_size]]


def _both_ways(dealt: Position) -> tuple[Ranks, Ranks]:
    """The pyramid's ranks as they lie, and in a mirror."""
    ranks, slots = _ranks(dealt), dealt.rules.layout.slots
    rows = groupby(range(len(ranks)), key=lambda at: slots[at].row)
    return ranks, [ranks[at] for _row, row in rows for at in reversed(list(row))]


def _pattern(ranks: Ranks) -> Ranks:
    """The ranks, with each two that make 13 renamed in the order of their first showing."""
    names = {KING: 0}
    for rank in ranks:
        if rank not in names:
            names |= {rank: len(names), KING - rank: -len(names)}
    return [names[rank] for rank in ranks]
