"""What a game's stored moves amount to."""

from core import sql
from games import engine
from games.models import Game


def timed_moves(game_id: int) -> list[tuple[str, int]]:
    """Each move, and the milliseconds from the start to it."""
    return sql.run("SELECT text, at_ms FROM games_move WHERE game_id = %s ORDER BY seq", game_id)


def timed_moves_of(game: Game) -> list[tuple[engine.Move, int]]:
    # Bounded by the row as it was read, in case another tab has moved since.
    stored = timed_moves(game.pk)[: game.last_seq] if game.last_seq else []
    return [(engine.Move.parse(text), ms) for text, ms in stored]


def moves_of(game: Game) -> list[engine.Move]:
    return [move for move, _ in timed_moves_of(game)]


def position_of(game: Game) -> engine.Position:
    return game.deal.position.after(moves_of(game))


def status_at(position: engine.Position, kind: str) -> str:
    """How a game stands that has reached a position and was not ended in some other way."""
    plays_on = position.rules.scoring == "par" and kind != Game.Kind.RACE
    if position.is_won and not plays_on:
        return "won"
    if position.can_reach_removal():
        return "playing"
    return "won" if position.is_won else "stuck"
