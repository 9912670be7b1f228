"""What a game's stored moves amount to."""

from django.db.models import QuerySet

from accounts.prepared import Prepared
from games import engine
from games.models import Game, Move


@Prepared
def _texts(game_id: int, last_seq: int) -> QuerySet[Move, str]:
    stored = Move.objects.filter(game=game_id, seq__lte=last_seq)
    return stored.order_by("seq").values_list("text", flat=True)


def moves_of(game: Game) -> list[engine.Move]:
    # Bounded by the row as it was read, in case another tab has moved since.
    texts = _texts(game.pk, game.last_seq) if game.last_seq else []
    return [engine.Move.parse(text) for text in texts]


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
