"""Shuffles and plays deals by the million."""

from typing import Any

import numba
import numpy as np

from games.engine import Rules
from games.engine.cards import KING
from games.solver.counting import is_counting_game
from games.solver.kernels.jit import below, entry_point, inlined, lowest
from games.solver.kernels.moves import index_ranks
from games.solver.kernels.pairing import can_pair, pairs_owed
from games.solver.kernels.records import (
    CHAINS_TYPE,
    INT,
    NODES_TYPE,
    TABLE_TYPE,
    Chains,
    Nodes,
    Table,
)
from games.solver.kernels.run_lines import run_room
from games.solver.kernels.runs import RUN_TYPES, Lists, Offered, search_runs
from games.solver.kernels.search import LOST, OUT_OF_NODES, search
from games.solver.kernels.strategies import COUNT_FIRST, PYRAMID_FIRST, STOCK_FIRST, strategy_wins
from games.solver.kernels.workspace import SMALL_BUDGET, room_for, table_for

_BY_SEARCH, _BY_COUNTING = 0, -1
_SIMPLE = {"count-first": COUNT_FIRST, "pyramid-first": PYRAMID_FIRST, "stock-first": STOCK_FIRST}
_WON, _UNKNOWN, _BURIED = 1, 2, 4
_NUMBERS_A_DEAL = 128


@inlined
def _random_below(limit: int, key: int, index: int) -> int:
    """Scale number ``index`` of SplitMix64's stream from ``key``, which needs no earlier one."""
    mixed = np.uint64(key) + np.uint64(index) * np.uint64(0x9E3779B97F4A7C15)
    mixed = (mixed ^ mixed >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return int(np.int64((mixed ^ mixed >> np.uint64(31)) >> np.uint64(8))) * limit >> 56


@inlined
def _shuffle(table: Table, key: int, deal: int) -> None:
    rank = 0
    for at in range(table.deck_size):
        rank = 1 if rank == KING else rank + 1
        other = _random_below(at + 1, key, deal * _NUMBERS_A_DEAL + at)
        table.ranks[at] = table.ranks[other]
        table.ranks[other] = rank


@inlined
def _has_buried_card(table: Table) -> bool:
    """Whether some card's every partner lies among the cards that cover it."""
    for rank in range(1, KING):
        cards = 0 if table.in_pile[KING - rank] else table.in_shape[rank]
        while cards:
            if not table.in_shape[KING - rank] & ~table.blockers[lowest(cards)]:
                return True
            cards &= cards - 1
    return False


@entry_point(TABLE_TYPE, NODES_TYPE, CHAINS_TYPE, INT, INT, INT, numba.uint8[::1])
def _play(
    table: Table, nodes: Nodes, chains: Chains, method: int, key: int, first: int, outcomes: Any
) -> None:
    shape, pile = below(table.face_up), below(table.deck_size - table.face_up)
    for index in range(len(outcomes)):
        _shuffle(table, key, first + index)
        index_ranks(table)
        outcome = _BURIED if _has_buried_card(table) else 0
        if method == _BY_SEARCH:
            end = search(table, nodes, chains, shape, pile, 0)
            outcome |= 0 if end == LOST else _UNKNOWN if end == OUT_OF_NODES else _WON
        elif method == _BY_COUNTING:
            outcome |= _WON if can_pair(table, shape, pairs_owed(table, shape, pile), 0) else 0
        else:
            outcome |= _WON if strategy_wins(table, method, shape, pile) else 0
        outcomes[index] = outcome


@entry_point(*RUN_TYPES, INT, INT, INT)
def _play_runs(
    table: Table, nodes: Nodes, offered: Offered, lists: Lists, key: int, first: int, end: int
) -> int:
    won, size, shape = 0, table.laid_out, below(table.laid_out)
    for deal in range(first, end):
        _shuffle(table, key, deal)
        won += search_runs(table, nodes, offered, lists, shape, table.ranks[size], size + 1, False)
    return won


def play_run_deals(rules: Rules, key: int, deals: range) -> int:
    """How many of the numbered deals of a key can be won as Tri-Peaks or Golf."""
    with run_room(rules) as room:
        return _play_runs(*room, key, deals.start, deals.stop)


def play_deals(
    rules: Rules, strategy: str, key: int, deals: range, budget: int
) -> tuple[int, int, int]:
    """How many of the numbered deals of a key are won, are unknown, and have a buried card."""
    method = _SIMPLE.get(strategy, _BY_COUNTING if is_counting_game(rules) else _BY_SEARCH)
    table = table_for(rules)
    table["shortest"] = False
    outcomes = np.empty(len(deals), np.uint8)
    with room_for(min(budget, SMALL_BUDGET)) as room:
        _play(table, *room, method, key, deals.start, outcomes)
    unsettled = np.flatnonzero(outcomes & _UNKNOWN).tolist()
    if unsettled and budget > SMALL_BUDGET:
        with room_for(budget) as room:
            for index in unsettled:
                _play(table, *room, method, key, deals[index], outcomes[index : index + 1])
    won, unknown, buried = (np.count_nonzero(outcomes & bit) for bit in (_WON, _UNKNOWN, _BURIED))
    return int(won), int(unknown), int(buried)
