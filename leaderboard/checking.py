"""Finds the players whose summaries differ from their results, and mends them."""

from collections.abc import Callable, Iterator
from typing import Any

from django.db.models import QuerySet

from accounts.models import User
from leaderboard import storage, summaries
from leaderboard.ledger import Ledger
from leaderboard.models import SummaryVersion

BATCH_SIZE = 100
# Raise it with any change to what counts, and every player's figures follow at the next upgrade.
VERSION = 4


def batches(players: QuerySet[User]) -> Iterator[list[int]]:
    ids, last = players.order_by("pk").values_list("pk", flat=True), 0
    while batch := list(ids.filter(pk__gt=last)[:BATCH_SIZE]):
        yield batch
        last = batch[-1]


def audit_summaries(is_owed: Callable[[int], bool]) -> Iterator[tuple[str, list[str]]]:
    """Each player, and all that is wrong with their summaries. It takes no lock."""
    for batch in batches(User.objects.all()):
        before, right = storage.load_whole(batch), summaries.from_results(batch)
        faults = {pk: _differences(before[pk], right[pk]) for pk in batch}
        doubted = [pk for pk in batch if faults[pk] and not is_owed(pk)]
        # A result or a rebuild that came in meanwhile shows here.
        after = storage.load_whole(doubted)
        names = dict(User.objects.filter(pk__in=doubted).values_list("pk", "username"))
        for pk in batch:
            is_steady = pk in names and not _differences(before[pk], after[pk])
            yield f"Player {names.get(pk, pk)}", faults[pk] if is_steady else []


def rebuild_if_outdated() -> bool:
    """The version is stored last, so a rebuild that is cut short begins again."""
    if SummaryVersion.objects.filter(version=VERSION).exists():
        return False
    for batch in batches(User.objects.all()):
        mend(batch)
    SummaryVersion.objects.create(version=VERSION)
    return True


def mend(user_ids: list[int]) -> int:
    """Rebuild only those that differ, each in a short transaction. Gives how many did."""
    stored, right = storage.load_whole(user_ids), summaries.from_results(user_ids)
    wrong = [pk for pk in user_ids if _differences(stored[pk], right[pk])]
    for user_id in wrong:
        summaries.rebuild(user_id)
    return len(wrong)


def _differences(stored: Ledger, right: Ledger) -> list[str]:
    found, expected = _rows(stored), _rows(right)
    faults = [
        f"{name} is stored, but no result bears it out" for name in found if name not in expected
    ]
    for name, figures in expected.items():
        if name not in found:
            faults.append(f"{name} is missing")
            continue
        faults += (
            f"{field} of {name} is stored as {found[name][field]}, but should be {value}"
            for field, value in figures.items()
            if found[name][field] != value
        )
    return faults


def _rows(ledger: Ledger) -> dict[str, dict[str, Any]]:
    named: dict[str, Any] = {
        **{f"the tally for {rules}": row for rules, row in ledger.tallies.items()},
        **{f"the record against player {pk}": row for pk, row in ledger.rivalries.items()},
        **{f"the row on {board}": row for board, row in ledger.standings.items()},
    }
    return {name: storage.figures(row) for name, row in named.items()}
