"""Notices a win that no person could have played, which is held for a moderator.

Only the whole game's time is judged, by the server's clock. A connection that drops and then
delivers its moves together can only make that longer.
"""

from django.conf import settings

from games.engine import Rules
from games.models import Game

RANKED = (Game.Kind.SOLO, Game.Kind.DAILY, Game.Kind.RACE)
# By the rules' way of matching: a pair takes two taps, and a card of Tri-Peaks or Golf one.
MIN_MS_PER_MOVE = {"thirteens": 300, "neighbours": 200}
# A daily that is tried again needs no thought, only taps.
MIN_MS_PER_MOVE_FROM_MEMORY = 100
# Any more are draws, which a key that is held down makes as fast as it repeats.
MOVES_PER_CARD = 2


def is_held(game: Game) -> bool:
    """Of a game that has been given its last status and its time."""
    if not (settings.HOLD_RESULTS and game.status == Game.Status.WON and game.kind in RANKED):
        return False
    rules = Rules.parse(game.deal.rules)
    is_retry = (game.attempt or 1) > 1
    least_ms = MIN_MS_PER_MOVE_FROM_MEMORY if is_retry else MIN_MS_PER_MOVE[rules.matching]
    moves = min(game.last_seq, MOVES_PER_CARD * rules.to_clear)
    # A clock that ran backwards is no fault of the player's, and its time ranks nowhere.
    return (game.time_ms or 0) < least_ms * moves and not game.clock_ran_back
