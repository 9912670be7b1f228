from collections.abc import Iterable
from typing import Literal, NamedTuple, TypedDict

from games.engine import Move, Position

Verdict = Literal["winnable", "unwinnable", "unknown"]


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...] | None = None
    """A winning line, when the verdict is ``winnable``."""
    shortest: bool = False
    """Whether no shorter line wins. True only when proved."""


UNWINNABLE = Solution("unwinnable")
UNKNOWN = Solution("unknown")


def winning(position: Position, moves: Iterable[Move], *, shortest: bool = False) -> Solution:
    """The solution for a line, which the engine must first agree is a win."""
    line = tuple(moves)
    if not position.after(line).is_won:
        raise RuntimeError("The solver found a line that does not win.")
    return Solution("winnable", line, shortest)


class SolutionView(TypedDict):
    """`shortest` is true only when it is proved that no shorter line wins."""

    verdict: Verdict
    moves: list[str] | None
    shortest: bool


def as_json(solution: Solution) -> SolutionView:
    """As ``pyramid solve --json`` and the API give it."""
    moves = None if solution.moves is None else [str(move) for move in solution.moves]
    return {"verdict": solution.verdict, "moves": moves, "shortest": solution.shortest}
