"""Why a position of Tri-Peaks or Golf is lost, in terms that a player can check.

A card of the layout has to go on a *host*: the card that tops the waste just before it. An impasse
names positions and holds no words, so it can be stored.
"""

from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import Literal, NamedTuple

from games.engine import Position
from games.solver import allowance
from games.solver.counting import positions_in
from games.solver.pairs import blockers_in

# Past this, nobody would count them.
MAX_SHORT = 5
MAX_SHAPES = 150_000


class Impasse(NamedTuple):
    kind: Literal["shortage", "unplayable", "rivals", "leftover"]
    """The cards have too few hosts; the card never goes; the two never both go; none of these."""
    cards: tuple[int, ...] = ()
    hosts: tuple[int, ...] = ()
    """In a shortage, all that the cards could go on."""
    fewest_left: int = 0
    """Of the layout, after the best play. A shortage does not work it out."""


class _Prospects(NamedTuple):
    ever_free: int
    endings: list[int]
    """Masks of the cards left. Every order of play leaves at least the cards of one of them."""


def find_impasse(lost: Position) -> Impasse | None:
    """``None`` if there is no shortage, and too many orders of play to go through."""
    if shortage := min(_shortages(lost), key=lambda each: len(each.cards), default=None):
        return shortage
    prospects = _prospects(lost)
    if prospects is None:
        return None
    shape = _shape(lost)
    cleared = [shape ^ left for left in prospects.endings]
    fewest_left = min(map(int.bit_count, prospects.endings))
    ever_played = reduce(or_, cleared)
    # Cards nearest the front come first, since those behind them may only be waiting for them.
    if unplayable := prospects.ever_free & ~ever_played:
        return Impasse("unplayable", (unplayable.bit_length() - 1,), (), fewest_left)
    for at in sorted(positions_in(ever_played), reverse=True):
        together = reduce(or_, (gone for gone in cleared if gone >> at & 1))
        if rivals := ever_played & ~together & -(1 << at):
            return Impasse("rivals", (at, rivals.bit_length() - 1), (), fewest_left)
    return Impasse("leftover", (), (), fewest_left)


def fitting_hosts(position: Position, at: int) -> list[int]:
    """The cards yet to be covered on the waste whose ranks would take this one."""
    cards, goes_on = position.cards, position.rules.goes_on
    others = (*positions_in(_shape(position)), *position.waste[-1:], *position.stock)
    return sorted(host for host in others if cards[at].rank in goes_on[cards[host].rank])


def _shape(position: Position) -> int:
    return position.left & (1 << position.rules.layout.size) - 1


def _hosts(position: Position, at: int) -> Iterator[int]:
    layout = position.rules.layout
    over = blockers_in(layout)
    for host in fitting_hosts(position, at):
        if host == position.waste_top:
            in_reach = at in position.free
        elif host >= layout.size:
            in_reach = True
        else:
            # A card further up the same pile is covered on the waste by those in between.
            too_soon = (over[at] & ~layout.slots[at].covers) >> host & 1
            in_reach = not too_soon and not over[host] >> at & 1
        if in_reach:
            yield host


def _shortages(position: Position) -> Iterator[Impasse]:
    """A host takes one card. So match them up, and see what a card left over competes for."""
    hosts = {at: [*_hosts(position, at)] for at in positions_in(_shape(position))}
    taken: dict[int, int] = {}

    def place(at: int, tried: set[int]) -> bool:
        for host in hosts[at]:
            if host not in tried:
                tried.add(host)
                if host not in taken or place(taken[host], tried):
                    taken[host] = at
                    return True
        return False

    for at in sorted(hosts, key=lambda each: len(hosts[each])):
        tried: set[int] = set()
        if not place(at, tried) and len(tried) < MAX_SHORT:
            cards = sorted([at, *(taken[host] for host in tried)])
            yield Impasse("shortage", (*cards,), (*sorted(tried),))


def _prospects(position: Position) -> _Prospects | None:
    """Goes through every order of play, a draw at a time.

    Whatever can follow a shape and a top rank can follow them with more of the stock left, so each
    is tried only when it is first reached.
    """
    cards, slots, start = position.cards, position.rules.layout.slots, _shape(position)
    fitting = [
        sum(1 << at for at in positions_in(start) if cards[at].rank in ranks)
        for ranks in position.rules.goes_on
    ]
    beneath = [
        [(1 << under, slot.covers) for under, slot in enumerate(slots) if slot.covers >> at & 1]
        for at in range(len(slots))
    ]
    free = {start: sum(1 << at for at in position.free)}
    untried = dict(free)
    for top in (*position.waste[-1:], *position.stock):
        on_top = fitting[cards[top].rank]
        waiting = [(shape, on_top) for shape, options in untried.items() if options & on_top]
        while waiting:
            if len(free) % 1000 == 0:
                allowance.check()
            shape, fits = waiting.pop()
            options = untried[shape] & fits
            untried[shape] ^= options
            for at in positions_in(options):
                after = shape ^ 1 << at
                if after not in free:
                    freed = sum(bit for bit, covers in beneath[at] if not after & covers)
                    untried[after] = free[after] = free[shape] ^ 1 << at | freed
                if untried[after] & (follows := fitting[cards[at].rank]):
                    waiting.append((after, follows))
            if len(free) > MAX_SHAPES:
                return None
    endings = [shape for shape, options in untried.items() if options == free[shape]]
    return _Prospects(reduce(or_, free.values()), endings)
