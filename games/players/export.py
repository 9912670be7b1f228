from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import msgspec

from accounts.models import User
from core import spreadsheets
from games.models import Deal, Game, Move
from games.models.game import KINDS
from games.play import visibility

# Each column, and where it comes from.
_SOURCES = {
    "id": "public_id",
    "player": "user__username",
    "kind": "mode",
    "rules": "deal__rules",
    "status": "status",
    "started_at": "started_at",
    "time_ms": "time_ms",
    "score": "result__score",
    "cleared": "cleared",
    "daily": "daily__date",
    "attempt": "attempt",
    "opponent": "result__opponent__username",
    "race_outcome": "result__race_outcome",
    "voided_at": "result__voided_at",
    "commitment": "deal__commitment",
    "seed": "deal__seed",
}
COLUMNS = (*_SOURCES, "moves")
MOVES_PER_BATCH, MOVES_A_GAME_COSTS = 2000, 20


def games_of(player: User) -> Iterator[list[dict[str, Any]]]:
    """Oldest first, in batches that each take a moment. A seed is withheld as it is elsewhere."""
    own = Game.objects.filter(user=player).order_by("started_at", "pk")
    batch: list[int] = []
    size = 0
    for game_id, moves in list(own.values_list("pk", "last_seq")):
        batch.append(game_id)
        size += moves + MOVES_A_GAME_COSTS
        if size >= MOVES_PER_BATCH:
            yield _games(own.filter(pk__in=batch))
            batch, size = [], 0
    yield _games(own.filter(pk__in=batch))


def _games(batch: Any) -> list[dict[str, Any]]:
    rows = list(batch.values_list("pk", "deal", *_SOURCES.values()))
    played = Deal.objects.filter(pk__in=[row[1] for row in rows])
    live = set(visibility.live_among(played).values_list("pk", flat=True))
    moves = defaultdict(list)
    stored = Move.objects.filter(game__in=[row[0] for row in rows]).order_by("game", "seq")
    for game_id, text in stored.values_list("game", "text"):
        moves[game_id].append(text)

    games = []
    for game_id, deal_id, *values in rows:
        game = dict(zip(COLUMNS, [*values, moves[game_id]], strict=True))
        game["kind"] = KINDS[str(game["kind"])]
        game["race_outcome"] = game["race_outcome"] or None
        if deal_id in live or game["status"] == Game.Status.PLAYING:
            game["seed"] = None
        games.append(game)
    return games


def as_csv(player: User, separator: str) -> Iterator[bytes]:
    yield spreadsheets.header(COLUMNS, separator)
    for games in games_of(player):
        yield spreadsheets.lines(([game[each] for each in COLUMNS] for game in games), separator)


def as_json_items(player: User) -> Iterator[bytes]:
    """What goes between the brackets of a list."""
    for at, games in enumerate(filter(None, games_of(player))):
        yield b"," * bool(at) + msgspec.json.encode(games)[1:-1]
