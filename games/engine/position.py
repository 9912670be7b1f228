"""A position, and the moves that the rules allow from it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import combinations
from typing import NamedTuple

from games.engine.cards import CARD_NAMES, KING, PACK, Card
from games.engine.move import DRAW, RECYCLE, IllegalMove, Move
from games.engine.phrases import gettext as _
from games.engine.rules import Rules

POINTS_PER_CARD = 10
PAR_BONUS = {1: 50, 2: 35, 3: 20}


class Position(NamedTuple):
    """The table at one moment. Cards are known by their index in the deck.

    The stock's order never changes, so the waste is what is left of it before the cursor.
    """

    cards: tuple[Card, ...]
    rules: Rules
    left: int
    """A bit mask of the positions not yet removed."""
    cursor: int
    """The first position not yet drawn in this pass."""
    pass_number: int
    seen: int
    """Every position below this one has been face up."""
    won_on_pass: int | None = None

    @staticmethod
    def deal(cards: Sequence[Card], rules: Rules) -> "Position":
        """Lay out a whole deck, or raise ``ValueError`` if it is not the one the rules need."""
        if Counter(cards) != Counter(PACK * rules.packs):
            packs = "one whole pack" if rules.packs == 1 else f"{rules.packs} whole packs"
            raise ValueError(f"The {rules} rules need {packs}: {rules.deck_size} cards.")
        face_up = rules.layout.size
        blank = Position(tuple(cards), rules, 0, face_up, 1, face_up)
        return blank._next((1 << len(cards)) - 1, face_up, 1)

    # The piles

    @property
    def stock(self) -> tuple[int, ...]:
        """The stock's positions, in drawing order."""
        return self._left_among(range(self.cursor, len(self.cards)))

    @property
    def waste(self) -> tuple[int, ...]:
        """The waste's positions, with the top card last."""
        return self._left_among(range(self.rules.layout.size, self.cursor))

    @property
    def free(self) -> tuple[int, ...]:
        """The positions in the pyramid and columns that nothing covers."""
        left = self.left
        slots = enumerate(self.rules.layout.slots)
        return tuple([at for at, slot in slots if not left & slot.covers and left >> at & 1])

    @property
    def playable(self) -> tuple[int, ...]:
        return self.free + self._pile_tops()

    @property
    def visible(self) -> tuple[Card | None, ...]:
        """The deck as its player knows it: ``None`` for each card never yet face up."""
        return self.cards[: self.seen] + (None,) * (len(self.cards) - self.seen)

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
        """Whether the game is not won and no draws and recycles can reach a removal."""
        return not self.is_won and not self.can_reach_removal()

    @property
    def score(self) -> int:
        remaining = self.left.bit_count()
        if self.rules.scoring == "par":
            return PAR_BONUS.get(self.won_on_pass or 0, 0) - remaining
        return POINTS_PER_CARD * (len(self.cards) - remaining)

    def can_reach_removal(self) -> bool:
        cards, free = self.cards, self.free
        wanted = {KING} | {KING - cards[at].rank for at in free}
        if any(cards[at].rank in wanted for at in free) or any(self._overlapping_pairs(free)):
            return True
        position, recycled = self, False
        while True:
            tops = [cards[at].rank for at in position._pile_tops()]
            if not wanted.isdisjoint(tops) or sum(tops) == KING:
                return True
            draw = position._draw_or_recycle()
            # A second recycle would only show the same cards again.
            if draw is None or (draw is RECYCLE and recycled):
                return False
            recycled = recycled or draw is RECYCLE
            position = position.play(draw)

    # Moving

    def legal_moves(self) -> list[Move]:
        """Every removal, then the draw or recycle if there is one."""
        cards, playable = self.cards, self.playable
        moves = [Move.removal(at) for at in playable if cards[at].rank == KING]
        for first, second in combinations(playable, 2):
            if cards[first].rank + cards[second].rank == KING:
                moves.append(Move.removal(first, second))
        moves.extend(self._overlapping_pairs(self.free))
        draw = self._draw_or_recycle()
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
        return self._next(self.left, cursor, self.pass_number)

    def _recycle(self) -> "Position":
        first = self.rules.layout.size
        if self.left >> self.cursor:
            raise IllegalMove(_("The stock still has cards to draw."))
        if not self.left >> first:
            raise IllegalMove(_("The waste is empty."))
        if self.pass_number == self.rules.passes:
            raise IllegalMove(_("That was the last pass through the stock."))
        return self._next(self.left, first, self.pass_number + 1)

    def _remove(self, positions: tuple[int, ...]) -> "Position":
        if len(positions) not in (1, 2) or len(set(positions)) != len(positions):
            raise IllegalMove(_("A removal takes a King, or two different cards."))
        taken = 0
        for at in positions:
            if not 0 <= at < len(self.cards):
                raise IllegalMove(_("There is no card at position %(at)d.", at=at))
            taken |= 1 << at
        # Ranks are compared only after this, so a refusal tells nothing of a face-down card.
        for at in positions:
            self._check_playable(at, taken)
        if sum([self.cards[at].rank for at in positions]) != KING:
            card, *other = (CARD_NAMES[self.cards[at]] for at in positions)
            raise IllegalMove(
                _("The %(card)s and the %(other)s do not make 13.", card=card, other=other[0])
                if other
                else _("The %(card)s needs a partner.", card=card)
            )
        return self._next(self.left & ~taken, self.cursor, self.pass_number)

    def _check_playable(self, at: int, taken: int) -> None:
        slots, name = self.rules.layout.slots, CARD_NAMES[self.cards[at]]
        if not self.left >> at & 1:
            raise IllegalMove(_("The %(card)s is already gone.", card=name))
        if at < len(slots):
            covers = self.left & slots[at].covers
            if covers & ~taken if self.rules.overlap else covers:
                raise IllegalMove(_("The %(card)s is still covered.", card=name))
        elif at not in self._pile_tops():
            if at >= self.cursor:
                raise IllegalMove(_("That card is still in the stock."))
            raise IllegalMove(_("The %(card)s is not on top of the waste.", card=name))

    def _next(self, left: int, cursor: int, pass_number: int) -> "Position":
        rules, shown = self.rules, cursor
        if rules.open_stock:
            stock = left >> cursor
            shown += (stock & -stock).bit_length()
        won_on_pass = self.won_on_pass
        if won_on_pass is None and not left & ((1 << rules.to_clear) - 1):
            won_on_pass = pass_number
        seen = max(self.seen, shown)
        return Position(self.cards, rules, left, cursor, pass_number, seen, won_on_pass)

    def _draw_or_recycle(self) -> Move | None:
        if self.left >> self.cursor:
            return DRAW
        if self.left >> self.rules.layout.size and self.pass_number != self.rules.passes:
            return RECYCLE
        return None

    def _pile_tops(self) -> tuple[int, ...]:
        waste_top = (self.left & ((1 << self.cursor) - 1)).bit_length() - 1
        tops = (waste_top,) if waste_top >= self.rules.layout.size else ()
        stock = self.left >> self.cursor
        if stock and self.rules.open_stock:
            return (*tops, self.cursor + (stock & -stock).bit_length() - 1)
        return tops

    def _overlapping_pairs(self, free: tuple[int, ...]) -> Iterator[Move]:
        if not self.rules.overlap:
            return
        for at, slot in enumerate(self.rules.layout.slots):
            covers = self.left & slot.covers
            cover = covers.bit_length() - 1
            alone = covers.bit_count() == 1 and cover in free
            if alone and self.cards[at].rank + self.cards[cover].rank == KING:
                yield Move.removal(at, cover)

    def _left_among(self, positions: range) -> tuple[int, ...]:
        return tuple([at for at in positions if self.left >> at & 1])
