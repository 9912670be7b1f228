"""Keeps the summaries in step with results, inside the transaction that changes them."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.dispatch import receiver

from games import signals
from games.models import Deal, Game, Result
from games.races.state import RaceState
from leaderboard import entries, storage
from leaderboard.ledger import Entry, Ledger, RaceEntry


@transaction.atomic
def rebuild(user_ids: Iterable[int]) -> None:
    """Make these players' summaries afresh from their results."""
    ledgers = {user_id: Ledger(user_id) for user_id in user_ids}
    storage.lock(ledgers)
    storage.clear(ledgers)
    for user_id, ledger in ledgers.items():
        for entry in entries.games_of(user_id):
            ledger.add(entry)
        for race in entries.races_of(user_id):
            ledger.add_race(race)
    storage.save(ledgers.values())


@receiver(signals.settled)
def _settled(results: list[Result], race: RaceState | None, **_: Any) -> None:
    races = entries.of_race(race) if race else {}
    players = {result.user_id for result in results}.union(races)
    storage.lock(players)
    games = [(result.user_id, entries.of_result(result)) for result in results]
    games = [(user_id, entry) for user_id, entry in games if entry.counts]
    met: list[RaceEntry | Entry] = [*races.values(), *(entry for _, entry in games if entry.won)]
    ledgers = storage.load(
        players,
        tallies={entry.rules for entry in met} | {entry.rules for _, entry in games},
        rivalries={entry.opponent_id for entry in met} - {None},
        standings={board for _, entry in games for board in entry.boards()},
    )
    for user_id, outcome in races.items():
        ledgers[user_id].add_race(outcome)
    late = set()
    for user_id, entry in games:
        if ledgers[user_id].is_ahead_of(entry):
            late.add(user_id)
        ledgers[user_id].add(entry)
    storage.save(ledgers.values())
    if late:
        rebuild(late)


@receiver(signals.deal_solved)
def _deal_solved(deal: Deal, **_: Any) -> None:
    if deal.verdict == Deal.Verdict.UNWINNABLE:
        # Players of open games too: taking their lock settles a game that is ending just now.
        rebuild(Game.objects.filter(deal=deal).values_list("user_id", flat=True))


@receiver(signals.results_changed)
def _results_changed(user_ids: Iterable[int], **_: Any) -> None:
    rebuild(user_ids)
