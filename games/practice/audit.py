"""Replays every game with undo."""

from collections.abc import Iterator

from core.refusals import Refusal
from games.audit import Finding, batches
from games.deals import pool
from games.practice import results
from games.practice.models import UndoGame


def findings() -> Iterator[Finding]:
    for games in batches(UndoGame.objects.exclude(moves="")):
        yield from ((str(game), _faults(game)) for game in games)


def _faults(game: UndoGame) -> list[str]:
    try:
        judged = results.judge(pool.parse_rules(game.rules), game.cards.split(), game.moves.split())
    except Refusal as fault:
        return [f"it cannot be replayed: {fault}"]
    if judged.won == game.won:
        return []
    return ["it is stored as won, but is not" if game.won else "it is won, but not stored so"]
