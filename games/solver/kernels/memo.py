"""Remembers answers about a deal's shapes. It is a cache: a new answer may push an old one out."""

from games.solver.kernels.jit import inlined, mix
from games.solver.kernels.records import MEMO_SIZE, Table
from games.solver.kernels.tallies import HALF_BITS

# A question is one of these, or a tally of pairs owed, which is less than all three.
MOST_PAIRS, MOST_PAIRS_BY_RANK, VISITS = (number << HALF_BITS for number in (1, 2, 3))


@inlined
def recall(table: Table, shape: int, question: int) -> int:
    """The answer remembered, or -1."""
    entry = table.memo[mix(shape, question) & MEMO_SIZE - 1]
    known = entry.shape == shape and entry.question == table.serial << 32 | question
    answer: int = entry.answer if known else -1
    return answer


@inlined
def remember(table: Table, shape: int, question: int, answer: int) -> int:
    entry = table.memo[mix(shape, question) & MEMO_SIZE - 1]
    entry.shape = shape
    entry.question = table.serial << 32 | question
    entry.answer = answer
    return answer
