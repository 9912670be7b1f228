"""Keeps the summaries in step with results, inside the transaction that changes them."""

from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.db.models import OuterRef, Subquery
from django.dispatch import receiver

from games import signals
from games.models import Deal, Game, Race, Result, Seat
from games.races.state import RaceState
from leaderboard import storage
from leaderboard.ledger import ENTRY_FIELDS, Entry, Ledger, RaceEntry


@transaction.atomic
def rebuild(user_ids: Iterable[int]) -> None:
    """Make these players' summaries afresh from their results."""
    ledgers = {user_id: Ledger(user_id) for user_id in user_ids}
    storage.lock(ledgers)
    storage.clear(ledgers)
    for user_id, ledger in ledgers.items():
        for entry in _stored_games(user_id):
            ledger.add(entry)
        for race in _stored_races(user_id):
            ledger.add_race(race)
    storage.save(ledgers.values())


@receiver(signals.settled)
def _settled(results: list[Result], race: RaceState | None, **_: Any) -> None:
    races = _race_entries(race) if race else {}
    players = {result.user_id for result in results}.union(races)
    storage.lock(players)
    games = [(result.user_id, _entry_of(result)) for result in results]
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


def _entry_of(result: Result) -> Entry:
    deal, opponent = result.game.deal, result.opponent
    if deal.verdict not in (Deal.Verdict.WINNABLE, Deal.Verdict.UNWINNABLE):
        deal.refresh_from_db(fields=["verdict"])  # It may have come in before the lock.
    own = {field: getattr(result, field) for field in ENTRY_FIELDS if "__" not in field}
    return Entry(
        game=result.game.public_id,
        opponent_is_guest=opponent.is_guest if opponent else None,
        verdict=deal.verdict,
        is_guest=result.game.user.is_guest,
        **own,
    )


def _race_entries(race: RaceState) -> dict[int, RaceEntry]:
    return {
        seat.user_id: RaceEntry(race.deal.rules, outcome, other.user_id)
        for seat, other in zip(race.seats, reversed(race.seats), strict=True)
        if (outcome := race.outcome_for(seat)) and seat.is_active and not seat.is_void
    }


def _stored_games(user_id: int) -> list[Entry]:
    results = Result.objects.filter(user=user_id, user__is_active=True, voided_at=None)
    rows = results.order_by("ended_at", "pk").values_list(*ENTRY_FIELDS)
    return [entry for row in rows if (entry := Entry(*row)).counts]


def _stored_races(user_id: int) -> list[RaceEntry]:
    seats = Seat.objects.filter(user=user_id, user__is_active=True, game__result__voided_at=None)
    decided = seats.filter(race__capacity=2).exclude(race__reason="")
    others = Seat.objects.filter(race=OuterRef("race")).exclude(user=user_id).values("user")
    rows = decided.exclude(race__closed=Race.Closed.CANCELLED).values_list(
        "race__deal__rules", "race__winner", "number", Subquery(others)
    )
    return [
        RaceEntry(rules, {None: "drawn", seat: "won"}.get(winner, "lost"), opponent)
        for rules, winner, seat, opponent in rows
    ]
