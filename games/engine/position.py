"""A position, and the moves that the rules allow from it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce
from typing import NamedTuple, Protocol

from games.engine import neighbours, scoring, thirteens
from games.engine.cards import CARD_NAMES, PACK, Card
from games.engine.move import DRAW, RECYCLE, IllegalMove, Move
from games.engine.phrases import gettext as _
from games.engine.rules import Rules


class Position(NamedTuple):
    """The table at one moment. Cards are known by their index in the deck.

    The stock's order never changes, so Pyramid's waste is what is left of it before the cursor.
    """

    cards: tuple[Card, ...]
    rules: Rules
    left: int
    """A bit mask of the positions not yet removed. A card played onto the waste is removed."""
    cursor: int
    """The first position not yet drawn in this pass."""
    pass_number: int
    seen: int
    """Every position below this one has been face up. In Tri-Peaks so have more: see ``shown``."""
    won_on_pass: int | None = None
    discards: tuple[int, ...] = ()
    """The waste of Tri-Peaks and Golf: each card drawn or played, in order. Empty in Pyramid."""

    @staticmethod
    def deal(cards: Sequence[Card], rules: Rules) -> "Position":
        """Lay out a whole deck, or raise ``ValueError`` if it is not the one the rules need."""
        if Counter(cards) != Counter(PACK * rules.packs):
            packs = "one whole pack" if rules.packs == 1 else f"{rules.packs} whole packs"
            raise ValueError(f"The {rules} rules need {packs}: {rules.deck_size} cards.")
        cursor = rules.first_draw
        blank = Position(tuple(cards), rules, 0, cursor, 1, 0)
        return blank._next((1 << len(cards)) - 1, cursor, 1, (*range(rules.layout.size, cursor),))

    # The piles

    @property
    def stock(self) -> tuple[int, ...]:
        """The stock's positions, in drawing order."""
        return self._left_among(range(self.cursor, len(self.cards)))

    @property
    def waste(self) -> tuple[int, ...]:
        """The waste's positions, with the top card last."""
        return self.discards or self._left_among(range(self.rules.layout.size, self.cursor))

    @property
    def waste_top(self) -> int | None:
        if self.discards:
            return self.discards[-1]
        top = (self.left & ((1 << self.cursor) - 1)).bit_length() - 1
        return top if top >= self.rules.layout.size else None

    @property
    def free(self) -> tuple[int, ...]:
        """The positions in the layout that nothing covers."""
        left = self.left
        slots = enumerate(self.rules.layout.slots)
        return tuple([at for at, slot in slots if not left & slot.covers and left >> at & 1])

    @property
    def playable(self) -> tuple[int, ...]:
        """The positions that a removal may take, if their ranks suit."""
        return _MATCHING[self.rules.matching].playable(self)

    # What the player knows

    @property
    def shown(self) -> int:
        """A bit mask of the positions that are face up, or have been."""
        if not self.rules.face_down:
            return (1 << self.seen) - 1
        return (1 << max(self.seen, self.cursor)) - 1 & ~_covered(self.rules, self.left)

    @property
    def visible(self) -> tuple[Card | None, ...]:
        """The deck as its player knows it: ``None`` for each card never yet face up."""
        shown = self.shown
        return tuple([card if shown >> at & 1 else None for at, card in enumerate(self.cards)])

    def turned_since(self, earlier: "Position") -> tuple[int, ...]:
        """The positions that have come face up since an earlier position of the same game."""
        turned = self.shown & ~earlier.shown
        return tuple([at for at in range(turned.bit_length()) if turned >> at & 1])

    # How the game stands

    @property
    def cleared(self) -> int:
        """How many are gone of the cards that must be cleared."""
        goal = self.rules.to_clear
        return goal - (self.left & ((1 << goal) - 1)).bit_count()

    @property
    def is_won(self) -> bool:
        return self.won_on_pass is not None

    @property
    def is_stuck(self) -> bool:
        """Whether the game is not won and has no removal to hope for."""
        return not self.is_won and not self.can_reach_removal()

    @property
    def score(self) -> int:
        return scoring.score(self)

    @property
    def run(self) -> int:
        """How many cards have been played onto the waste since the last draw."""
        just_played = self.discards and self.discards[-1] < self.rules.layout.size
        return scoring.runs(self)[-1] if just_played else 0

    @property
    def longest_run(self) -> int:
        return max(scoring.runs(self), default=0)

    def can_reach_removal(self) -> bool:
        return _MATCHING[self.rules.matching].can_reach_removal(self)

    # Moving

    @property
    def draw_or_recycle(self) -> Move | None:
        """Whichever of the two is allowed."""
        if self.left >> self.cursor:
            return DRAW
        if self.left >> self.rules.layout.size and self.pass_number != self.rules.passes:
            return RECYCLE
        return None

    def legal_moves(self) -> list[Move]:
        """Every removal, then the draw or recycle if there is one."""
        moves, draw = _MATCHING[self.rules.matching].removals(self), self.draw_or_recycle
        return moves if draw is None else [*moves, draw]

    def play(self, move: Move) -> "Position":
        """The position after a move. Raises ``IllegalMove`` with the reason if it is refused."""
        if move.kind == "draw":
            return self._draw()
        if move.kind == "recycle":
            return self._recycle()
        return self._remove(move.positions)

    def after(self, moves: Iterable[Move]) -> "Position":
        return reduce(Position.play, moves, self)

    def _draw(self) -> "Position":
        if not self.left >> self.cursor:
            raise IllegalMove(_("The stock is empty."))
        cursor = self.cursor
        for _card in range(self.rules.draw):
            stock = self.left >> cursor
            cursor += (stock & -stock).bit_length()
        discards = self.discards and (*self.discards, self.cursor)
        return self._next(self.left, cursor, self.pass_number, discards)

    def _recycle(self) -> "Position":
        first = self.rules.layout.size
        if self.left >> self.cursor:
            raise IllegalMove(_("The stock still has cards to draw."))
        if not self.left >> first:
            raise IllegalMove(_("The waste is empty."))
        if self.pass_number == self.rules.passes:
            raise IllegalMove(_("That was the last pass through the stock."))
        return self._next(self.left, first, self.pass_number + 1, ())

    def _remove(self, positions: tuple[int, ...]) -> "Position":
        matching, taken = _MATCHING[self.rules.matching], 0
        matching.check_count(positions)
        for at in positions:
            if not 0 <= at < len(self.cards):
                raise IllegalMove(_("There is no card at position %(at)d.", at=at))
            taken |= 1 << at
        # Ranks are compared only after this, so a refusal tells nothing of a face-down card.
        for at in positions:
            self._check_playable(at, taken)
        matching.check_ranks(self, positions)
        discards = self.discards and self.discards + positions
        return self._next(self.left & ~taken, self.cursor, self.pass_number, discards)

    def _check_playable(self, at: int, taken: int) -> None:
        rules, name = self.rules, CARD_NAMES[self.cards[at]]
        if not self.left >> at & 1:
            raise IllegalMove(_("The %(card)s is already gone.", card=name))
        if at >= rules.layout.size:
            _MATCHING[rules.matching].check_pile_card(self, at)
        elif covers := self.left & rules.layout.slots[at].covers:
            if rules.face_down:
                raise IllegalMove(_("That card is still face down."))
            if not rules.overlap or covers & ~taken:
                raise IllegalMove(_("The %(card)s is still covered.", card=name))

    def _next(
        self, left: int, cursor: int, pass_number: int, discards: tuple[int, ...]
    ) -> "Position":
        rules, seen = self.rules, cursor
        if rules.open_stock:
            stock = left >> cursor
            seen += (stock & -stock).bit_length()
        if rules.face_down:
            slots = rules.layout.slots
            for at in range(self.seen, len(slots)):
                if left & slots[at].covers:
                    seen = at
                    break
        won_on_pass = self.won_on_pass
        if won_on_pass is None and not left & ((1 << rules.to_clear) - 1):
            won_on_pass = pass_number
        seen = max(self.seen, seen)
        return Position(self.cards, rules, left, cursor, pass_number, seen, won_on_pass, discards)

    def _left_among(self, positions: range) -> tuple[int, ...]:
        return tuple([at for at in positions if self.left >> at & 1])


class _Matching(Protocol):
    """What a family of games decides for itself. Each check raises ``IllegalMove``."""

    def playable(self, position: Position) -> tuple[int, ...]: ...
    def removals(self, position: Position) -> list[Move]: ...
    def can_reach_removal(self, position: Position) -> bool: ...
    def check_count(self, positions: tuple[int, ...]) -> None: ...
    def check_pile_card(self, position: Position, at: int) -> None: ...
    def check_ranks(self, position: Position, positions: tuple[int, ...]) -> None: ...


_MATCHING: dict[str, _Matching] = {"thirteens": thirteens, "neighbours": neighbours}


def _covered(rules: Rules, left: int) -> int:
    return sum([1 << at for at, slot in enumerate(rules.layout.slots) if left & slot.covers])
