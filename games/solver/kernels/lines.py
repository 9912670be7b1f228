"""Runs the search on a position, and writes out the line that it finds."""

from games.engine import Move, Position
from games.solver.kernels.records import NO_CARD, Nodes
from games.solver.kernels.search import LOST, OUT_OF_NODES, search
from games.solver.kernels.workspace import SMALL_BUDGET, room_for, table_for
from games.solver.line import with_turns
from games.solver.solution import UNKNOWN, UNWINNABLE, Solution, winning


def find_line(position: Position, *, shortest: bool, budget: int) -> Solution:
    """Search in this thread's own room, and again in a larger one if that fills up."""
    rules, face_up = position.rules, position.rules.layout.size
    table = table_for(rules, position.pass_number)
    table["ranks"][: rules.deck_size] = [card.rank for card in position.cards]
    table["shortest"] = shortest
    pile, shape = divmod(position.left, 1 << face_up)
    for states in sorted({min(budget, SMALL_BUDGET), budget}):
        with room_for(states) as (nodes, chains):
            end = search(table, nodes, chains, shape, pile, position.cursor - face_up)
            if end == LOST:
                return UNWINNABLE
            if end != OUT_OF_NODES:
                kept = int(nodes[end]["pile"]) << face_up
                line = with_turns(position, _removals(nodes, end), kept)
                return winning(position, line, shortest=shortest)
    return UNKNOWN


def _removals(nodes: Nodes, index: int) -> list[Move]:
    removals = []
    parents, firsts, seconds = nodes["parent"], nodes["first"], nodes["second"]
    while parent := parents.item(index):
        first, second = firsts.item(index), seconds.item(index)
        removals.append(Move.removal(first) if second == NO_CARD else Move.removal(first, second))
        index = parent
    return removals[::-1]
