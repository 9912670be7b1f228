"""Where the laid-out cards lie, and which covers which."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Slot(NamedTuple):
    row: int
    """From 0 at the top of the pyramid, or of the columns."""
    x: int
    """The left edge, in half card widths from the left of the pyramid, or of the columns."""
    covers: int
    """A bit mask of the positions that lie directly on this one."""


@dataclass(frozen=True)
class Layout:
    """A pyramid of ``rows`` rows, then any open columns. The rest of the deck is the stock."""

    rows: int
    columns: int = 0
    column_depth: int = 0
    slots: tuple[Slot, ...] = field(init=False, repr=False, compare=False)
    peaks: int = 1
    """How many pyramids stand side by side. Neighbours share a corner card."""

    def __post_init__(self) -> None:
        places = sorted(
            {
                (row, (2 * peak + 1) * (self.rows - 1) - row + 2 * index)
                for peak in range(self.peaks)
                for row in range(self.rows)
                for index in range(row + 1)
            }
        )
        bits = {place: 1 << at for at, place in enumerate(places)}
        slots = [
            Slot(row, x, bits.get((row + 1, x - 1), 0) | bits.get((row + 1, x + 1), 0))
            for row, x in places
        ]
        for row in range(self.column_depth):
            for index in range(self.columns):
                covers = 1 << (len(slots) + self.columns) if row < self.column_depth - 1 else 0
                slots.append(Slot(row, 2 * index, covers))
        object.__setattr__(self, "slots", tuple(slots))

    @property
    def size(self) -> int:
        """How many cards are laid out, which is also the position of the stock's first."""
        return len(self.slots)

    @property
    def pyramid_size(self) -> int:
        """How many of them lie in the pyramid or the peaks. The others are in columns."""
        return len(self.slots) - self.columns * self.column_depth
