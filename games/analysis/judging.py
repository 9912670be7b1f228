"""Judges an attempt at a ``classic`` position, and says what a losing move should have been."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

from games.analysis.choices import Choices, Removal
from games.analysis.losing_move import narrow
from games.analysis.obstacles import Deadlock, Shortage, find_obstacle
from games.engine import Move, Position
from games.engine.cards import KING
from games.engine.move import DRAW, RECYCLE
from games.solver.counting import positions_in
from games.solver.pairs import blockers_in, owed_pairs, solve_by_counting

Status = Literal["playing", "solved", "failed"]
Theme = Literal["last-partner", "buried-card", "count", "deadlock", "look-ahead"]


class Judgement(NamedTuple):
    status: Status
    moves: tuple[Move, ...]
    """Up to the move that won or lost, if one did."""
    position: Position
    """After those moves; or, if the last of them lost, before it."""


def judge(start: Position, moves: Sequence[Move]) -> Judgement:
    """Any move that keeps the win is right. ``start`` must be winnable, and the moves legal."""
    positions = list(accumulate(moves, Position.play, initial=start))
    if positions[-1].is_won:
        seq = bisect_left(positions, True, key=lambda position: position.is_won)
        return Judgement("solved", tuple(moves[:seq]), positions[seq])
    _, seq = narrow(len(moves), lambda seq: not is_lost(positions[seq]), is_winnable=True)
    if seq > len(moves):
        return Judgement("playing", tuple(moves), positions[-1])
    return Judgement("failed", tuple(moves[:seq]), positions[seq - 1])


def is_lost(position: Position) -> bool:
    return owed_pairs(position) is None


def safe_finish(position: Position) -> tuple[Move, ...] | None:
    """A win from a position that can no longer go wrong; ``None`` while it can."""
    return solve_by_counting(position).moves if Choices(position).is_safe(position.left) else None


def better_line(position: Position, losing: Move | None = None) -> tuple[Move, ...]:
    """A win that starts with the removal that teaches the most, after any draws that it needs."""
    choices, blockers = Choices(position), blockers_in(position.rules.layout)
    played = sum(1 << at for at in losing.positions) if losing else 0
    in_the_way = 0
    for at in positions_in(sum(owed_pairs(position) or ())):
        in_the_way |= blockers[at]

    def worth(removal: Removal) -> tuple[bool, ...]:
        pays_debt = removal.owes and not removal.from_stock
        return bool(removal.taken & played), pays_debt, bool(removal.taken & in_the_way)

    left = position.left
    better = max(
        (each for each in choices.removals(left) if not choices.loses(left, each)), key=worth
    )
    opening = with_draws(position, better.move)
    return (*opening, *(solve_by_counting(position.after(opening)).moves or ()))


def with_draws(position: Position, removal: Move) -> list[Move]:
    """A removal, after the draws that bring its stock card, if it has one, onto the waste."""
    moves, card = [], removal.positions[-1]
    while card >= position.rules.layout.size and position.waste[-1:] != (card,):
        moves.append(DRAW if position.stock else RECYCLE)
        position = position.play(moves[-1])
    return [*moves, removal]


def knot_in(lost: Position) -> list[int]:
    """The pyramid's cards of a few ranks that would lose it by themselves."""
    for low in range(1, KING // 2 + 1):
        pair = sum(1 << at for at, card in enumerate(lost.cards) if card.rank in (low, KING - low))
        if is_lost(without := lost._replace(left=lost.left & ~pair)):
            lost = without
    return list(positions_in(Choices(lost).owing(lost.left)))


def theme_of(before: Position, losing: Move) -> Theme:
    """What a mistake was about."""
    choices, left, (card, partner) = Choices(before), before.left, losing.positions
    owed = (
        each for each in choices.removals(left) if each.taken >> card & 1 and not each.from_stock
    )
    if partner >= before.rules.layout.size and not all(choices.loses(left, each) for each in owed):
        return "count"  # The stock's card was spent while the pair that was owed lay free.
    obstacle = find_obstacle(before._replace(left=left ^ (1 << card | 1 << partner)))
    if isinstance(obstacle, Shortage):
        if len(obstacle.needy) > 1:
            return "count"
        return "last-partner" if obstacle.beneath else "buried-card"
    return "deadlock" if isinstance(obstacle, Deadlock) else "look-ahead"
