"""Sets up the search of Tri-Peaks and Golf, and writes out the line that it finds."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import repeat
from threading import BoundedSemaphore
from typing import NamedTuple

import numpy as np

from games.engine import Move, Position, Rules
from games.engine.cards import KING
from games.engine.layout import Layout
from games.engine.move import DRAW
from games.solver.counting import ALL_OF, ONE_OF, positions_in
from games.solver.kernels.peak_lines import shortest_plays
from games.solver.kernels.records import BITS, Nodes, Table
from games.solver.kernels.runs import RUN_NODE, RUN_TABLE, Lists, Offered, search_runs
from games.solver.solution import UNWINNABLE, Solution, winning

# Golf's shapes need 6 ** 7 numbers and Tri-Peaks' 432,000.
_MAX_NUMBERS = 432_000
# A sweep plays each free card of each shape once at most. Golf has the most: 1,632,960.
_MAX_NODES = 1_700_000
# Only the part of a room that has been used takes memory, and that is 83 MiB at the very most.
_MAX_ROOMS = 4

_PLAYS = [Move.removal(at) for at in range(BITS)]


class RunRoom(NamedTuple):
    table: Table
    nodes: Nodes
    offered: Offered
    lists: Lists


_spare_rooms: list[tuple[Nodes, Offered, Lists]] = []
_rooms = BoundedSemaphore(_MAX_ROOMS)


@cache
def fits_runs(rules: Rules) -> bool:
    """Whether the kernel can play these rules, as it can any that ``Rules.parse`` gives."""
    layouts = (Rules.parse(name).layout for name in ("tri-peaks", "golf"))
    return rules.layout in layouts and rules.packs == 1


def find_runs(position: Position, *, shortest: bool) -> Solution:
    # Golf has twelve times the shapes of Tri-Peaks, too many to visit them all.
    visit_all = shortest and position.rules.game == "tri-peaks"
    plays = shortest_plays(position) if visit_all else _swept_plays(position, shortest)
    if plays is None:
        return UNWINNABLE
    cursor = position.cursor
    moves: list[Move] = []
    for at, drawn_to in reversed(plays):
        moves += *repeat(DRAW, drawn_to - cursor), _PLAYS[at]
        cursor = drawn_to
    return winning(position, moves, shortest=shortest)


def _swept_plays(position: Position, shortest: bool) -> list[list[int]] | None:
    """The card and cursor of each play of a win, last first."""
    rules = position.rules
    shape, top = position.left & (1 << rules.layout.size) - 1, position.cards[position.waste[-1]]
    with run_room(rules) as room:
        room.table["ranks"][: rules.deck_size] = [card.rank for card in position.cards]
        if not search_runs(*room, shape, top.rank, position.cursor, shortest):
            return None
    line: list[list[int]] = room.table["line"][: shape.bit_count()].tolist()
    return line


@contextmanager
def run_room(rules: Rules) -> Iterator[RunRoom]:
    """Memory for a search. Threads share a few rooms, so more jobs add little memory."""
    with _rooms:
        try:
            arrays = _spare_rooms.pop()
        except IndexError:
            nodes, lists = np.empty(_MAX_NODES, RUN_NODE), np.empty((2, _MAX_NODES), np.uint32)
            arrays = nodes, np.zeros(_MAX_NUMBERS, np.uint16), lists
        yield RunRoom(np.frombuffer(bytearray(_blank_table(rules)), RUN_TABLE)[0], *arrays)
        _spare_rooms.append(arrays)


@cache
def _blank_table(rules: Rules) -> bytes:
    table, slots = np.zeros(1, RUN_TABLE)[0], rules.layout.slots
    table["laid_out"], table["deck_size"] = len(slots), rules.deck_size
    table["one_of"] = ONE_OF
    if rules.wrap:
        table["one_of"][[1, KING]] += 1 << 4 * (KING + 1), 1
    table["bearers"] = -1 if rules.queen_on_king else ~ALL_OF[KING]
    table["goes_on"] = [sum(1 << rank for rank in ranks) for ranks in rules.goes_on]
    for at in range(len(slots)):
        beneath = (under for under, slot in enumerate(slots) if slot.covers >> at & 1)
        for side, under in enumerate(beneath):
            table["beneath"][at, side], table["covers"][at, side] = 1 << under, slots[under].covers
    weight = 1
    for chain in _chains(rules.layout):
        table["weights"][chain] = weight
        weight *= len(chain) + 1
    return bytes(table.tobytes())


def _chains(layout: Layout) -> list[list[int]]:
    """The layout as chains of cards, each on the last. A shape is how many are left of each."""
    chains: dict[int, list[int]] = {}
    for at, slot in enumerate(layout.slots):
        chain = [*chains.pop(at, []), at]
        chains[next(positions_in(slot.covers), at)] = chain
    return list(chains.values())
