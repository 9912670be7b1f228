"""One best-first search for every rule set: A* for a shortest line, and greedy for a verdict.

A step is a removal together with the draws and recycles that lead to it. A state is dropped only
when it loses an easier game, or when another dominates it or leads to it, so an empty queue proves
a loss. States are judged as they leave the queue, because most never do.
"""

from games.engine.cards import KING
from games.solver.kernels.bounds import HOPELESS, fewest_moves, fewest_removals
from games.solver.kernels.frontier import (
    allocate,
    dequeue,
    discard,
    enqueue,
    is_dominated,
    keep,
    reset,
)
from games.solver.kernels.jit import below, count, entry_point, highest, inlined, kernel, lowest
from games.solver.kernels.lookups import index_partners, index_tallies
from games.solver.kernels.memo import VISITS, recall, remember
from games.solver.kernels.moves import (
    find_offers,
    free_cards,
    index_ranks,
    is_indexed,
    partners,
    stranded,
    wanted_by,
    without_free_kings,
)
from games.solver.kernels.pairing import wins_by_counting
from games.solver.kernels.records import (
    CHAINS_TYPE,
    INT,
    MOST_SUCCESSORS,
    NO_CARD,
    NODES_TYPE,
    PRIORITIES,
    TABLE_TYPE,
    Chains,
    Node,
    Nodes,
    Table,
)
from games.solver.kernels.reuse import suits_reuse

LOST = 0
OUT_OF_NODES = -1

# What the greedy search holds against a state, in draws. These only set the order of the search.
_A_FACE_UP_CARD = 3
_TWICE_THE_VISITS = 12


@inlined
def _set_kings_aside(table: Table, pile: int) -> int:
    """The pile without the Kings that are sure to be taken as they show.

    With one-card draws a King only blocks. Taking it costs a verdict nothing, and costs nothing
    extra when every card must go. Otherwise it is *lazy*: see ``unseen_kings``.
    """
    kings: int = pile & table.in_pile[KING] if table.draw == 1 else 0
    table.lazy_kings = kings if table.shortest and not table.clear_all else 0
    if not table.shortest:
        return pile ^ kings
    return pile ^ kings & ~below(table.first_cursor) if table.clear_all else pile


@inlined
def _is_needless(table: Table, nodes: Nodes, chains: Chains, node: Node) -> bool:
    if is_dominated(table, nodes, chains, node):
        return True
    if node.rated:
        return False
    if node.passes == table.last_pass:
        # Cards stranded on the last pass are out of the game. Forgetting them merges many states.
        out = stranded(table, node.shape, node.pile, node.cursor) & ~table.lazy_kings
        node.pile ^= out
        if out and (table.clear_all or is_dominated(table, nodes, chains, node)):
            return True
    return not wins_by_counting(table, node.shape, node.pile)


@inlined
def _rate_by_bound(table: Table, node: Node) -> int:
    """A node's priority in A*, of which it was queued by a cheaper underestimate."""
    if node.rated:
        return 0
    left, node.rated = fewest_moves(table, node, table.least_priority - node.moves)
    total: int = node.moves + left
    return min(total, HOPELESS)


@inlined
def _rate_by_greed(table: Table, node: Node) -> int:
    """A shape that keeps coming up is likely a dead end, so others get a turn."""
    node.rated = True
    if table.last_pass == 0:
        return 0
    visits = max(0, recall(table, node.shape, VISITS))
    priority = _greed(table, node) + _TWICE_THE_VISITS * (highest(visits) + 1)
    if priority <= table.least_priority:
        remember(table, node.shape, VISITS, visits + 1)
    return min(priority, PRIORITIES - 1)


@inlined
def _greed(table: Table, node: Node) -> int:
    priority = _A_FACE_UP_CARD * count(node.shape)
    if table.clear_all:
        priority += count(node.pile)
    if table.last_pass >= 0:
        priority += node.passes * count(node.pile) + count(node.pile & below(node.cursor))
    return priority


@inlined
def _declined(table: Table, nodes: Nodes, node: Node) -> int:
    """The face-up cards that were already free before this node's step, if it used the pile.

    A line that pairs two of them next could have paired them first, in as many moves, and the
    parent or an earlier node has that step. Steps that use the pile are never left out, so they
    can all follow it. Only A* makes this cut, which would upset the order of the greedy search.
    """
    if not table.shortest or node.first < table.face_up:
        return 0
    return free_cards(table, nodes[node.parent].shape)


@kernel
def _expand(table: Table, nodes: Nodes, parent: int) -> None:
    node = nodes[parent]
    shape, pile, cursor, passes, moves = node.shape, node.pile, node.cursor, node.passes, node.moves
    free = free_cards(table, shape)
    # A step is one removal, so it lowers this bound by one at most.
    removals = fewest_removals(table, shape, pile) - 1 if table.shortest else 0
    offers = find_offers(table, pile, cursor, passes, wanted_by(table, free)) if pile else 0
    # The queue gives back the newest first, so the likeliest steps go in last.
    for number in range(offers, 0, -1):
        offer = table.offers[number - 1]
        after = offer.pile, offer.cursor, offer.passes, moves + offer.moves
        if not offer.partner:
            left = removals if table.clear_all else removals + 1
            _queue(table, nodes, parent, offer.first, offer.second, shape, after, left)
        takers = free & table.in_shape[offer.partner]
        while takers:
            at = lowest(takers)
            _queue(table, nodes, parent, offer.first, at, shape ^ 1 << at, after, removals)
            takers &= takers - 1
    declined = _declined(table, nodes, node)
    untried, unturned = free, (pile, cursor, passes, moves + 1)
    while untried:
        at = lowest(untried)
        untried &= untried - 1
        others = partners(table, shape, free, at) & ~(declined if declined >> at & 1 else 0)
        while others:
            rest = shape ^ 1 << at ^ others & -others
            _queue(table, nodes, parent, at, lowest(others), rest, unturned, 0)
            others &= others - 1


@inlined
def _queue(
    table: Table,
    nodes: Nodes,
    parent: int,
    first: int,
    second: int,
    shape: int,
    after: tuple[int, int, int, int],
    fewest_left: int,
) -> None:
    pile, cursor, passes, moves = after
    index = allocate(table, nodes)
    node = nodes[index]
    node.parent, node.first, node.second, node.rated = parent, first, second, False
    # Only greed needs the Kings gone before the node leaves the queue.
    node.shape = shape if table.shortest else without_free_kings(table, shape)
    node.pile, node.cursor, node.passes, node.moves = pile, cursor, passes, moves
    # No line through a node is shorter than the bound on lines through its parent.
    bound = max(moves + fewest_left, table.least_priority)
    enqueue(table, nodes, index, bound if table.shortest else _greed(table, node))


@kernel
def _take_up_deal(table: Table) -> None:
    """The memo's answers hold for a whole deal, so A* keeps those of the last search.

    The greedy search starts afresh: old visits, or fewer evictions, would change the line it finds.
    """
    if not (table.shortest and is_indexed(table)):
        index_ranks(table)
    index_tallies(table)
    if table.shortest and suits_reuse(table):
        index_partners(table)


@entry_point(TABLE_TYPE, NODES_TYPE, CHAINS_TYPE, INT, INT, INT)
def search(table: Table, nodes: Nodes, chains: Chains, shape: int, pile: int, cursor: int) -> int:
    """The index of a winning node, else ``LOST``, or ``OUT_OF_NODES`` if ``nodes`` is too short."""
    _take_up_deal(table)
    reset(table, chains)
    table.first_cursor = cursor
    start = _set_kings_aside(table, pile), cursor, 0, 0
    _queue(table, nodes, 0, NO_CARD, NO_CARD, shape, start, 0)
    while True:
        index = dequeue(table, nodes)
        if not index:
            return LOST
        node = nodes[index]
        if table.shortest and not node.rated:
            node.shape = without_free_kings(table, node.shape)
        if not node.shape and not (table.clear_all and node.pile):
            return index
        if _is_needless(table, nodes, chains, node):
            priority = HOPELESS
        elif table.shortest:
            priority = _rate_by_bound(table, node)
        else:
            priority = _rate_by_greed(table, node)
        if priority == HOPELESS:
            discard(table, nodes, index)
        elif priority > table.least_priority:
            enqueue(table, nodes, index, priority)
        elif table.nodes_used + MOST_SUCCESSORS >= len(nodes):
            return OUT_OF_NODES
        else:
            keep(table, nodes, chains, index)
            _expand(table, nodes, index)
