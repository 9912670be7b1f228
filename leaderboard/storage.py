"""Reads and writes players' ledgers, in a fixed number of statements however many there are."""

from collections.abc import Collection
from typing import Any

from django.db.models import QuerySet

from core import sql
from leaderboard.ledger import Ledger
from leaderboard.models import Rivalry, Standing, Tally

BATCH_SIZE = 500
_LOCK = """INSERT INTO leaderboard_summarylock (user_id, revision) VALUES {}
    ON CONFLICT (user_id) DO UPDATE SET revision = leaderboard_summarylock.revision + 1
    RETURNING revision"""
# Each table, the ledger's name for its rows, and the field that tells one player's rows apart.
_TABLES: tuple[tuple[Any, str, str], ...] = (
    (Tally, "tallies", "rules"),
    (Rivalry, "rivalries", "opponent_id"),
    (Standing, "standings", "board"),
)


def lock(user_ids: Collection[int]) -> list[int]:
    """One writer at a time for a player's summaries and rating. Gives their new revisions."""
    rows = ",".join(f"({user_id:d}, 1)" for user_id in sorted(user_ids))
    return [revision for (revision,) in sql.run(_LOCK.format(rows))] if rows else []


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


def changes(stored: Ledger, right: Ledger) -> tuple[Ledger, list[QuerySet[Any]]]:
    """The rows to save, and those to delete, that make one ledger into the other."""
    changed, spare = Ledger(right.user_id), []
    for model, name, key in _TABLES:
        old, new = getattr(stored, name), getattr(right, name)
        differing = (at for at in new if at not in old or figures(old[at]) != figures(new[at]))
        setattr(changed, name, {at: new[at] for at in differing})
        if gone := old.keys() - new.keys():
            spare.append(model.objects.filter(user=right.user_id, **{f"{key}__in": gone}))
    return changed, spare


def figures(row: Any) -> dict[str, Any]:
    return {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}
