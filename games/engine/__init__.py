"""The rules of Pyramid, Tri-Peaks and Golf, as immutable values with no I/O.

>>> seed = "0" * 63 + "1"
>>> position = Position.deal(shuffle(seed), Rules.parse("classic"))
>>> position = position.play(Move.parse("draw"))
>>> position.play(Move.parse("0"))
Traceback (most recent call last):
    ...
games.engine.move.IllegalMove: The King of clubs is still covered.
"""

from games.engine.cards import Card
from games.engine.move import IllegalMove, Move
from games.engine.position import Position
from games.engine.rules import RULE_SETS, Rules
from games.engine.seeds import commitment, new_seed, shuffle

__all__ = [
    "RULE_SETS",
    "Card",
    "IllegalMove",
    "Move",
    "Position",
    "Rules",
    "commitment",
    "new_seed",
    "shuffle",
]
