"""The states of a search: a queue of those to expand, and a hash table of those expanded."""

from games.solver.kernels.jit import below, count, inlined, kernel, mix
from games.solver.kernels.moves import draws_for, unseen_kings
from games.solver.kernels.records import PRIORITIES, Chains, Node, Nodes, Table

# The table starts small and doubles, so that a small search clears little and stays in the cache.
FEWEST_CHAINS = 64
_UNREACHABLE = 1 << 20


@kernel
def reset(table: Table, chains: Chains) -> None:
    for priority in range(table.most_priority + 1):
        table.queues[priority] = 0
    for chain in range(FEWEST_CHAINS):
        chains[chain] = 0
    table.chains_used = FEWEST_CHAINS
    table.least_priority = table.most_priority = 0
    table.nodes_used = table.nodes_kept = table.spare_node = 0


@inlined
def allocate(table: Table, nodes: Nodes) -> int:
    index: int = table.spare_node
    if index:
        table.spare_node = nodes[index].link
    else:
        index = table.nodes_used = table.nodes_used + 1
    return index


@inlined
def discard(table: Table, nodes: Nodes, index: int) -> None:
    nodes[index].link = table.spare_node
    table.spare_node = index


@inlined
def enqueue(table: Table, nodes: Nodes, index: int, priority: int) -> None:
    priority = min(priority, PRIORITIES - 1)
    nodes[index].link = table.queues[priority]
    table.queues[priority] = index
    table.least_priority = min(table.least_priority, priority)
    table.most_priority = max(table.most_priority, priority)


@inlined
def dequeue(table: Table, nodes: Nodes) -> int:
    """The newest node of the least priority, or 0 when none is left."""
    while table.least_priority <= table.most_priority:
        index: int = table.queues[table.least_priority]
        if index:
            table.queues[table.least_priority] = nodes[index].link
            return index
        table.least_priority += 1
    return 0


@inlined
def _chain_of(table: Table, node: Node) -> int:
    chains_used: int = table.chains_used
    return mix(node.shape, node.pile & ~table.lazy_kings) & chains_used - 1


@inlined
def _link(table: Table, nodes: Nodes, chains: Chains, index: int) -> None:
    chain = _chain_of(table, nodes[index])
    nodes[index].link = chains[chain]
    chains[chain] = index


@inlined
def keep(table: Table, nodes: Nodes, chains: Chains, index: int) -> None:
    _link(table, nodes, chains, index)
    table.nodes_kept += 1
    old_size = table.chains_used
    if 2 * table.nodes_kept > old_size and 4 * old_size <= len(chains):
        table.chains_used *= 4
        for chain in range(old_size, 4 * old_size):
            chains[chain] = 0
        for chain in range(old_size):
            index, chains[chain] = chains[chain], 0
            while index:
                following = nodes[index].link
                _link(table, nodes, chains, index)
                index = following


@inlined
def is_dominated(table: Table, nodes: Nodes, chains: Chains, node: Node) -> bool:
    """Whether a kept node with the same cards left can turn the pile into this one.

    Such a node can do all that this one can. For a shortest line, it must also get here in no
    more moves than this one took.
    """
    index = chains[_chain_of(table, node)]
    while index:
        kept = nodes[index]
        if kept.shape == node.shape and not (kept.pile ^ node.pile) & ~table.lazy_kings:
            distance = _distance(table, kept, node)
            if kept.moves + distance <= node.moves if table.shortest else distance < _UNREACHABLE:
                return True
        index = kept.link
    return False


@inlined
def _lands(table: Table, cards: int) -> bool:
    """Whether whole draws turn over just so many cards."""
    draw: int = table.draw
    return draws_for(table, cards) * draw == cards


@inlined
def _distance(table: Table, start: Node, end: Node) -> int:
    """The moves from one node to another that differs only in cursor, pass and lazy Kings."""
    cards = start.pile & ~table.lazy_kings
    size, drawn = count(cards), count(cards & below(start.cursor))
    target = count(cards & below(end.cursor))
    # A lazy King's price depends on the pass, so with one about, even unlimited passes differ.
    spare_passes = end.passes - start.passes if table.last_pass >= 0 or table.lazy_kings else 1
    passed = (start.pile | end.pile) & below(start.cursor) & ~below(end.cursor)
    if spare_passes >= 0 and not passed and (target == size or _lands(table, target - drawn)):
        turns = draws_for(table, target - drawn)
    elif spare_passes >= 1 and (target == size or _lands(table, target)):
        turns = draws_for(table, size - drawn) + 1 + draws_for(table, target)
    else:
        return _UNREACHABLE
    # Each lazy King costs a move to be seen and a move to go, of which ``end`` has paid more.
    unseen = unseen_kings(table, cards, start.cursor, start.passes) & start.pile
    unseen &= ~(unseen_kings(table, cards, end.cursor, end.passes) & end.pile)
    return turns + count(unseen) + count(start.pile & ~end.pile)
