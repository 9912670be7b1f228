"""Makes puzzles: short ``classic`` positions that can be won, where a tempting pair loses."""

from collections import Counter
from random import Random
from statistics import fmean
from typing import NamedTuple

from games.analysis.choices import Choices
from games.analysis.disguising import disguise
from games.analysis.judging import Theme, theme_of
from games.analysis.playouts import (
    PLAYERS,
    STRATEGIES,
    Trap,
    play_out,
    removals_until_safe,
    strategy_wins,
)
from games.engine import Card, Move, Position, Rules
from games.engine.cards import PACK
from games.solver.pairs import owed_pairs, solve_by_counting

# To be solved within a minute: the cards in the pyramid, and the removals before the finish.
MIN_CARDS, MAX_CARDS = 6, 21
MAX_REMOVALS = 9
PLAYOUTS = 24
# The most playouts that random play may win, and a strategy that breaks its ties at random.
MAX_RANDOM_SHARE, MAX_STRATEGY_SHARE = 0.3, 0.55
# Difficulty falls from HARDEST, where no playout wins, to EASIEST, where this share of all do.
EASIEST, HARDEST, MOST_EASE = 800, 2300, 0.4
BANDS = 5


class Composed(NamedTuple):
    cards: tuple[Card, ...]
    moves: tuple[Move, ...]
    theme: Theme
    difficulty: int
    """On the scale of ratings."""

    @property
    def position(self) -> Position:
        return Position.deal(self.cards, Rules()).after(self.moves)


def compose(position: Position, random: Random) -> Composed | None:
    """A real mistake in disguise, if it makes a good puzzle. The easiest may yield to counting."""
    composed = _compose(position, random, STRATEGIES[1:])
    if composed is None or band_of(composed.difficulty) == 0:
        return composed
    shown = composed.position
    return None if strategy_wins(Choices(shown), shown.left, "count-first") else composed


def generate(random: Random) -> Composed:
    """A puzzle that defeats every strategy, from a shuffle that is nobody's deal."""
    while True:
        position = Position.deal(random.sample(PACK, len(PACK)), Rules())
        # One pair owed is seldom enough to defeat counting.
        if len(owed_pairs(position) or ()) < 2:
            continue
        choices, left = Choices(position), position.left
        size = random.randint(MIN_CARDS + 4, MAX_CARDS)
        while choices.owing(left):
            if (
                (left & choices.pyramid).bit_count() <= size
                and choices.has_trap(left)
                and not any(strategy_wins(choices, left, each) for each in STRATEGIES)
                and (composed := _compose(choices.at(left), random, STRATEGIES))
            ):
                return composed
            sound = [each for each in choices.removals(left) if not choices.loses(left, each)]
            # Owed pairs are the puzzle, so they are put off.
            with_stock = [each for each in sound if each.from_stock]
            left ^= random.choice(with_stock or sound).taken


def generate_batch(count: int) -> list[Composed]:
    return [generate(Random()) for _ in range(count)]


def band_of(difficulty: int) -> int:
    """From 0, the easiest."""
    return min(BANDS - 1, (difficulty - EASIEST) * BANDS // (HARDEST - EASIEST))


def _compose(position: Position, random: Random, to_defeat: tuple[str, ...]) -> Composed | None:
    if not MIN_CARDS <= position.rules.to_clear - position.cleared <= MAX_CARDS:
        return None
    # All that follows is proved of what players will see.
    cards, moves = disguise(position, random)
    shown = Position.deal(cards, Rules()).after(moves)
    choices, left = Choices(shown), shown.left
    if any(strategy_wins(choices, left, strategy) for strategy in to_defeat):
        return None
    if not choices.can_win(left) or not choices.has_trap(left):
        return None
    most = dict.fromkeys(to_defeat, MAX_STRATEGY_SHARE) | {"random": MAX_RANDOM_SHARE}
    shares, traps = [], Counter[Trap]()
    for player in PLAYERS:
        playouts = play_out(choices, left, player, PLAYOUTS, random)
        if playouts.share > most.get(player, 1):
            return None
        shares.append(playouts.share)
        traps += playouts.traps
    if fmean(removals_until_safe(choices, left, random) for _ in range(4)) > MAX_REMOVALS:
        return None
    solve_by_counting(shown)  # It raises an error unless the engine replays its line to a win.
    [((state, commonest), _)] = traps.most_common(1)
    difficulty = HARDEST - (HARDEST - EASIEST) * min(1, fmean(shares) / MOST_EASE)
    return Composed(cards, moves, theme_of(choices.at(state), commonest.move), round(difficulty))
