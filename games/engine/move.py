import re
from functools import lru_cache
from typing import Literal, NamedTuple

from games.engine.phrases import gettext as _

_REMOVAL = re.compile(r"(0|[1-9][0-9]{0,2})(?:\+(0|[1-9][0-9]{0,2}))?")


class IllegalMove(ValueError):
    """The rules do not allow a move. Its argument is a ``Phrase``, fit to show a player."""


class Move(NamedTuple):
    """A draw, a recycle, or the removal of the cards at one or two positions.

    >>> str(Move.parse("28+21"))
    '21+28'
    """

    kind: Literal["draw", "recycle", "removal"]
    positions: tuple[int, ...] = ()

    @staticmethod
    @lru_cache(maxsize=4096)
    def parse(text: str) -> "Move":
        """Read ``draw``, ``recycle``, ``23`` or ``21+28``, or raise ``ValueError``."""
        if text in ("draw", "recycle"):
            return DRAW if text == "draw" else RECYCLE
        found = _REMOVAL.fullmatch(text)
        if not found:
            raise ValueError(
                _("%(text)r is not a move; write draw, recycle, 23 or 21+28.", text=text[:20])
            )
        return Move.removal(*(int(number) for number in found.groups() if number is not None))

    @staticmethod
    def removal(*positions: int) -> "Move":
        return Move("removal", tuple(sorted(positions)))

    def __str__(self) -> str:
        return "+".join(map(str, self.positions)) if self.positions else self.kind


DRAW = Move("draw")
RECYCLE = Move("recycle")
