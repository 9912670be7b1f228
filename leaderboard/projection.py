"""Keeps the summaries in step with results, inside the transaction that changes them."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.dispatch import receiver

from games import signals
from games.models import Deal, Game, Result
from leaderboard import storage
from leaderboard.ledger import Ledger


@transaction.atomic
def rebuild(user_ids: Iterable[int]) -> None:
    """Make these players' summaries afresh from their results."""
    for user_id in sorted(set(user_ids)):
        storage.lock(user_id)
        storage.clear(user_id)
        ledger = Ledger(user_id)
        for entry in storage.entries_of(user_id):
            ledger.add(entry)
        storage.save(ledger)


@receiver(signals.result_recorded)
def _result_recorded(result: Result, **_: Any) -> None:
    storage.lock(result.user_id)
    if entry := storage.entry_for(result):
        ledger = storage.load(result.user_id, entry)
        if ledger.is_ahead_of(entry):
            rebuild([result.user_id])
        else:
            ledger.add(entry)
            storage.save(ledger)


@receiver(signals.race_outcome_added)
def _race_outcome_added(result: Result, **_: Any) -> None:
    storage.lock(result.user_id)
    if entry := storage.entry_for(result):
        ledger = storage.load(result.user_id, entry)
        ledger.add_race_outcome(entry)
        storage.save(ledger)


@receiver(signals.deal_solved)
def _deal_solved(deal: Deal, **_: Any) -> None:
    if deal.verdict == Deal.Verdict.UNWINNABLE:
        # Players of open games too: taking their lock settles a game that is ending just now.
        rebuild(Game.objects.filter(deal=deal).values_list("user_id", flat=True))


@receiver(signals.results_changed)
def _results_changed(user_ids: Iterable[int], **_: Any) -> None:
    rebuild(user_ids)
