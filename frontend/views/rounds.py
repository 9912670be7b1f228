"""What a review shows of a room's round: everyone's progress, and one other player's replay."""

from collections import defaultdict
from typing import Any

from django.utils import timezone

from accounts.models import User
from accounts.names import display_name
from games import engine
from games.models import Game, Move
from games.races import loading
from games.races.seat import SeatState
from games.races.state import RaceState
from games.races.view import is_private


def standings(game: Game, viewer: User | None) -> list[dict[str, Any]]:
    """In order of place. Nicknames are for those who have been in the room."""
    assert game.seat
    race, is_outsider = loading.load(game.seat.race_id), is_private(game, viewer)
    progress = _progress(game, [seat.game_id or 0 for seat in race.seats])
    return [
        {
            "id": seat.public_id,
            "name": _name(race, seat, is_outsider),
            "you": viewer is not None and seat.user_id == viewer.pk,
            "place": seat.place,
            "status": seat.status,
            "void": bool(seat.is_void),
            "cleared": seat.cleared,
            "time_ms": seat.time_ms,
            "points": progress[seat.game_id or 0],
        }
        for seat in sorted(race.seats, key=lambda seat: seat.place or 0)
        if seat.game_id == game.pk or seat.user_id not in race.room.removed
    ]


def _name(race: RaceState, seat: SeatState, is_outsider: bool) -> str:
    nickname, is_removed = "" if is_outsider else seat.nickname, seat.user_id in race.room.removed
    return display_name(seat.name, nickname, is_gone=seat.is_gone, is_removed=is_removed)


def awaits_next_round(game: Game, viewer: User | None) -> bool:
    """Whether the viewer has come from the room, which has yet to move on from this round."""
    assert game.seat
    race = game.seat.race
    if viewer is None or race.rematch_id or race.closed == "cancelled" or race.is_last_round:
        return False
    is_recent = timezone.now() < race.lobby_until
    return is_recent and race.seats.filter(user=viewer, left=False).exists()


def beside(game: Game, rows: list[dict[str, Any]], asked: str | None) -> Game | None:
    """The game that was asked for, else the viewer's own, else the best of the rest."""
    others = [row for row in rows if row["id"] != game.public_id]
    chosen = min(others, key=lambda row: (row["id"] != asked, not row["you"]), default=None)
    return Game.objects.in_full().get(public_id=chosen["id"]) if chosen else None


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
