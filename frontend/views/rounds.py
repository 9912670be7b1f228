"""What a review shows of a room's round: everyone's progress, and one other player's replay."""

from collections import defaultdict
from typing import Any

from django.utils import timezone

from accounts.models import User
from games import engine
from games.models import Game, Move
from games.races import loading
from games.races.view import is_private, nickname_of


def standings(game: Game, viewer: User | None) -> list[dict[str, Any]]:
    """In order of place. Nicknames are for those who have been in the room."""
    assert game.seat
    race, is_outsider = loading.load(game.seat.race_id), is_private(game, viewer)
    progress = _progress(game, [seat.game_id or 0 for seat in race.seats])
    return [
        {
            "id": seat.public_id,
            "name": (None if is_outsider else nickname_of(race, seat)) or seat.name,
            "you": viewer is not None and seat.user_id == viewer.pk,
            "place": seat.place,
            "status": seat.status,
            "void": bool(seat.is_void),
            "cleared": seat.cleared,
            "time_ms": seat.time_ms,
            "points": progress[seat.game_id or 0],
        }
        for seat in sorted(race.seats, key=lambda seat: seat.place or 0)
    ]


def awaits_next_round(game: Game, viewer: User | None) -> bool:
    """Whether the viewer has come from the room, which has yet to move on from this round."""
    assert game.seat
    race = game.seat.race
    if viewer is None or race.rematch_id or race.closed == "cancelled":
        return False
    is_recent = timezone.now() < race.lobby_until
    return is_recent and race.seats.filter(user=viewer, left=False).exists()


def beside(game: Game, rows: list[dict[str, Any]], asked: str | None) -> Game:
    """The game that was asked for, else the viewer's own, else the best of the rest."""
    others = [row for row in rows if row["id"] != game.public_id]
    chosen = min(others, key=lambda row: (row["id"] != asked, not row["you"]))
    return Game.objects.in_full().get(public_id=chosen["id"])


def _progress(game: Game, game_ids: list[int]) -> dict[int, list[tuple[int, int]]]:
    """When each game reached each count of cards."""
    points: dict[int, list[tuple[int, int]]] = defaultdict(lambda: [(0, 0)])
    positions = dict.fromkeys(game_ids, game.deal.position)
    moves = Move.objects.filter(game__in=game_ids).order_by("game", "seq")
    for game_id, text, at_ms in moves.values_list("game", "text", "at_ms"):
        position = positions[game_id] = positions[game_id].play(engine.Move.parse(text))
        if position.cleared > points[game_id][-1][1]:
            points[game_id].append((at_ms, position.cleared))
    return points
