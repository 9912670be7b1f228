"""Plays a deal as a person might: it pauses, overlooks pairs, errs, and sometimes gets stuck."""

from random import Random
from typing import NotRequired, TypedDict

from games.computer import judgement
from games.computer.levels import Level
from games.engine import Move, Position

# Of the logarithms of one game's pace beside its usual, and of one move's beside that.
FORM_SPREAD, MOVE_SPREAD = 0.15, 0.45
PAUSE_CHANCE, PAUSE_LENGTH = 0.06, 3
# One tap a card is quicker than pairing, and so is a King.
ONE_CARD_SHARE = 0.55
MAX_MOVES = 1000


class Run(TypedDict):
    """The whole game of an opponent who is not here. A point is a time and the cards then cleared.

    Only a game that the computer played has its moves, and their times.
    """

    points: list[list[int]]
    status: str
    time_ms: int
    moves: NotRequired[list[str]]
    times: NotRequired[list[int]]
    rating: NotRequired[int]


def play(position: Position, level: Level, random: Random, limit_ms: int | None = None) -> Run:
    player, ms = _Player(position, level, random), 0
    run = Run(points=[[0, 0]], status="stuck", time_ms=0, moves=[], times=[])
    while not position.is_won and position.can_reach_removal():
        move, thought_ms = player.next_move(position)
        if limit_ms is not None and ms + thought_ms >= limit_ms:
            return run | {"status": "expired", "time_ms": limit_ms}
        if len(run["moves"]) == MAX_MOVES:
            return run | {"status": "resigned", "time_ms": ms}
        position, ms = position.play(move), ms + thought_ms
        run["moves"].append(str(move))
        run["times"].append(ms)
        if position.cleared > run["points"][-1][1]:
            run["points"].append([ms, position.cleared])
    return run | {"status": "won" if position.is_won else "stuck", "time_ms": ms}


class _Player:
    def __init__(self, position: Position, level: Level, random: Random) -> None:
        self._level, self._random = level, random
        self._form = random.lognormvariate(0, FORM_SPREAD)
        is_pyramid = position.rules.matching == "thirteens"
        self._judge = judgement.Thirteens(position) if is_pyramid else judgement.Neighbours()
        self._recycles_in_vain = 0
        self._has_looked = False

    def next_move(self, position: Position) -> tuple[Move, int]:
        move, level, random = self._choose(position), self._level, self._random
        if move.positions:
            self._recycles_in_vain = 0
            usual_ms = level.removal_ms * (1 if move.positions[1:] else ONE_CARD_SHARE)
        else:
            self._recycles_in_vain += move.kind == "recycle"
            usual_ms = level.draw_ms
        ms = usual_ms * random.lognormvariate(0, MOVE_SPREAD)
        if not self._has_looked or (move.positions and random.random() < PAUSE_CHANCE):
            ms += level.removal_ms * PAUSE_LENGTH * random.uniform(0.3, 1)
        self._has_looked = True
        return move, round(ms * self._form)

    def _choose(self, position: Position) -> Move:
        level, random, draw = self._level, self._random, position.draw_or_recycle
        removals = [move for move in position.legal_moves() if move.positions]
        # After a whole pass with nothing to show for it, it looks hard and takes what there is.
        if draw is None or self._recycles_in_vain > 1:
            chosen = self._judge.choose(position, removals, random) if removals else draw
            return chosen or random.choice(removals)
        removals = [move for move in removals if not judgement.is_wasted(position, move)]
        # A card that will not come round again is worth a second look.
        misses = level.misses / (1 if position.rules.passes is None else 3)
        if not removals or random.random() < misses:
            return draw
        if random.random() < level.care:
            return self._judge.choose(position, removals, random) or draw
        return random.choice(removals)
