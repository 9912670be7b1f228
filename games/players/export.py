import csv
import io
from collections import defaultdict
from datetime import datetime
from typing import Any

from accounts.models import User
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
_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r", "\n")


def games_of(player: User) -> list[dict[str, Any]]:
    """Oldest first. A seed is withheld just as it is everywhere else."""
    rows: Any = Game.objects.filter(user=player).order_by("started_at", "pk")
    rows = list(rows.values_list("pk", "deal", *_SOURCES.values()))
    played = Deal.objects.filter(pk__in=Game.objects.filter(user=player).values("deal"))
    live = set(visibility.live_among(played).values_list("pk", flat=True))
    moves = defaultdict(list)
    stored = Move.objects.filter(game__user=player).order_by("game", "seq")
    for game_id, text in stored.values_list("game", "text").iterator(5000):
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


def as_csv(games: list[dict[str, Any]], separator: str = ",") -> bytes:
    sheet = io.StringIO()
    writer = csv.writer(sheet, delimiter=separator)
    writer.writerow(COLUMNS)
    writer.writerows([_cell(game[column]) for column in COLUMNS] for game in games)
    # The mark tells a spreadsheet that names are in UTF-8.
    return sheet.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    if isinstance(value, list):
        value = " ".join(value)
    if isinstance(value, datetime):
        return value.isoformat()
    if isinstance(value, str) and value.lstrip(" ").startswith(_STARTS_A_FORMULA):
        return f"'{value}"
    return value
