"""Reads and writes players' ledgers, in a fixed number of statements however many there are."""

from collections.abc import Collection, Iterable
from typing import Any

from django.db import connection

from core import sql
from leaderboard.ledger import Ledger
from leaderboard.models import Rivalry, Standing, Tally

BATCH_SIZE = 500
# Each table, the ledger's name for its rows, and the field that tells one player's rows apart.
_TABLES: tuple[tuple[Any, str, str], ...] = (
    (Tally, "tallies", "rules"),
    (Rivalry, "rivalries", "opponent_id"),
    (Standing, "standings", "board"),
)


def lock(user_ids: Collection[int]) -> None:
    """One writer at a time for a player, until the transaction ends. SQLite has one anyway."""
    if connection.vendor == "postgresql":
        # Not the player's row: starting a game locks that before the game, and we come after.
        sql.run("SELECT pg_advisory_xact_lock(id) FROM unnest(%s::bigint[]) id", sorted(user_ids))


def load(user_ids: Collection[int], **wanted: Collection[object]) -> dict[int, Ledger]:
    """Ledgers with only the rows wanted, as in ``tallies=["classic"]``."""
    ledgers = {user_id: Ledger(user_id) for user_id in user_ids}
    for model, name, key in _TABLES:
        if wanted[name]:
            for row in sql.select(model, user_id=user_ids, **{key: wanted[name]}):
                getattr(ledgers[row.user_id], name)[getattr(row, key)] = row
    return ledgers


def load_whole(user_ids: Collection[int]) -> dict[int, Ledger]:
    ledgers = {user_id: Ledger(user_id) for user_id in user_ids}
    for model, name, key in _TABLES:
        for row in model.objects.filter(user__in=user_ids):
            getattr(ledgers[row.user_id], name)[getattr(row, key)] = row
    return ledgers


def save(ledgers: Collection[Ledger]) -> None:
    for _, name, key in _TABLES:
        rows = [row for ledger in ledgers for row in getattr(ledger, name).values()]
        for at in range(0, len(rows), BATCH_SIZE):
            sql.insert(rows[at : at + BATCH_SIZE], replacing=("user_id", key))


def clear(user_ids: Iterable[int]) -> None:
    for model, _, _ in _TABLES:
        model.objects.filter(user__in=user_ids).delete()
