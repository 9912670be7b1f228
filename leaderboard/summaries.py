"""Keeps players' summaries in step with their results."""

from collections.abc import Collection, Iterator
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Subquery

from accounts.models import User
from core import sql
from core.database import streamed
from games.models import Deal, Game, Race, Result, Seat
from games.play import counting
from games.play.counting import UNFINISHED, Entry
from games.races.seat import SeatState
from games.races.state import RaceState
from leaderboard import storage
from leaderboard.ledger import Ledger, RaceEntry, boards_of, is_summarised
from leaderboard.models import SummaryLock

_OWN_FIELDS = Entry._fields[: Entry._fields.index("public_id")]
_UNUSUAL_RACE = """
    SELECT 1 FROM games_seat seat
    JOIN games_race race ON race.id = seat.race_id
    JOIN games_game game ON game.seat_id = seat.id
    LEFT JOIN games_result result ON result.game_id = game.id
    WHERE seat.race_id = (SELECT race_id FROM games_seat WHERE id = %s)
        AND (game.clock_ran_back OR result.voided_at IS NOT NULL OR race.head_start_s > 0)
"""


def rebuild(user_id: int) -> None:
    """Make a player's summaries afresh. Their history is read with no lock, however long it is."""
    revisions = SummaryLock.objects.filter(user=user_id).values_list("revision", flat=True)
    while User.objects.filter(pk=user_id).exists():
        read_at = revisions.first() or 0
        stored, right = storage.load_whole([user_id]), from_results([user_id])
        changed, spare = storage.changes(stored[user_id], right[user_id])
        with transaction.atomic():
            if storage.lock([user_id]) == [read_at + 1]:
                storage.save([changed])
                for rows in spare:
                    rows.delete()
                return
            # Someone has written meanwhile, so it is read again.
            transaction.set_rollback(True)


def from_results(user_ids: Collection[int]) -> dict[int, Ledger]:
    """What these players' summaries should be."""
    ledgers = {user_id: Ledger(user_id) for user_id in user_ids}
    rows = counting.entry_rows(user__in=user_ids, user__is_active=True)
    for entry in map(Entry._make, streamed(rows)):
        ledgers[entry.user_id].add(entry)
    for race in _stored_races(user_ids):
        ledgers[race.user_id].add_race(race)
    return ledgers


def add(results: list[Result], race: RaceState | None) -> set[int]:
    """For locked players. Gives those who need a rebuild, as this changes what came before."""
    races = list(_race_entries(race)) if race else []
    players = {result.user_id for result in results} | {each.user_id for each in races}
    games = list(filter(is_summarised, _entries_of(results)))
    met: list[RaceEntry | Entry] = [*races, *(each for each in games if each.is_for_races_board)]
    ledgers = storage.load(
        players,
        tallies={entry.rules for entry in met} | {entry.rules for entry in games},
        rivalries={entry.opponent_id for entry in met},
        standings={board for entry in games for board in boards_of(entry)},
    )
    for outcome in races:
        ledgers[outcome.user_id].add_race(outcome)
    late = set(_recounted_by(race, results, ledgers)) if race else set()
    for entry in games:
        if ledgers[entry.user_id].is_ahead_of(entry):
            late.add(entry.user_id)
        ledgers[entry.user_id].add(entry)
    storage.save(ledgers.values())
    return late


def entry_of(game: Game) -> Entry | None:
    """Of a game that has ended. What a game alone counts for rests on its own row."""
    if game.kind == Game.Kind.SOLO and (result := getattr(game, "result", None)):
        return _entry_of(result)._replace(is_void=result.voided_at is not None)
    return next(counting.entries(pk=game.pk), None)


def _entries_of(results: list[Result]) -> list[Entry]:
    """Most games alone and most races need no query to tell what they count for."""
    if all(result.kind == Game.Kind.SOLO for result in results) or (
        all(result.kind == Game.Kind.RACE for result in results)
        and not sql.run(_UNUSUAL_RACE, results[0].game.seat_id)
    ):
        return list(map(_entry_of, results))
    return list(counting.entries(pk__in=[each.pk for each in results]))


def _entry_of(result: Result) -> Entry:
    game, opponent = result.game, result.opponent
    if game.deal.verdict not in (Deal.Verdict.WINNABLE, Deal.Verdict.UNWINNABLE):
        game.deal.refresh_from_db(fields=["verdict"])  # It may have come in before the lock.
    return Entry(
        **{field: getattr(result, field) for field in _OWN_FIELDS},
        public_id=game.public_id,
        verdict=game.deal.verdict,
        is_guest=game.user.is_guest,
        opponent_is_guest=opponent.is_guest if opponent else None,
        clock_ran_back=game.clock_ran_back,
        in_room=result.field_size is not None,
        was_dealt_in=result.field_size is not None,
        won_race=Result.RaceOutcome.WON in (result.race_outcome, result.ghost_outcome),
        won_round=result.place == 1 and (result.cleared > 0 or result.outcome in UNFINISHED),
    )


def _recounted_by(
    race: RaceState, results: list[Result], ledgers: dict[int, Ledger]
) -> Iterator[int]:
    """Players whose game was counted before this decision, which may change what it counts for."""
    ending = {result.pk for result in results}
    for seat in race.seats:
        is_win_on_cards = seat.place == 1 and seat.status != Game.Status.WON
        has_ended = not seat.is_playing and seat.game_id not in ending
        is_changed = is_win_on_cards or (race.has_void and not race.is_room)
        if has_ended and is_changed and not _is_excused(race, seat, ledgers):
            yield seat.user_id


def _is_excused(race: RaceState, seat: SeatState, ledgers: dict[int, Ledger]) -> bool:
    """A duel is often won by the first to be stuck, which need not cost a whole rebuild."""
    if race.is_room or race.has_void or seat.status != Game.Status.STUCK or not seat.is_active:
        return False
    ended_at = race.dealt_at(seat) + timedelta(milliseconds=seat.time_ms or 0)
    return ledgers[seat.user_id].excuse_loss(race.deal.rules, ended_at)


def _race_entries(race: RaceState) -> Iterator[RaceEntry]:
    for seat, other in zip(race.seats, reversed(race.seats), strict=True):
        outcome = race.outcome_for(seat)
        if (
            outcome
            and seat.is_active
            and counting.race_counts(outcome, seat.is_void, other.is_void)
        ):
            yield RaceEntry(seat.user_id, race.deal.rules, outcome, other.user_id)


def _stored_races(user_ids: Collection[int]) -> Iterator[RaceEntry]:
    seats = Seat.objects.filter(user__in=user_ids, user__is_active=True)
    decided = seats.exclude(race__kind__in=Race.ROOMS)
    decided = decided.exclude(race__reason="").exclude(race__closed=Race.Closed.CANCELLED)
    others = Seat.objects.filter(race=OuterRef("race")).exclude(pk=OuterRef("pk"))
    rows = decided.values_list(
        *("user", "race__deal__rules", "race__winner", "number", "game__result__voided_at"),
        Subquery(others.values("user")),
        Exists(others.filter(game__result__voided_at__isnull=False)),
    )
    for user_id, rules, winner, seat, voided_at, opponent, opponent_is_void in streamed(rows):
        outcome = {None: "drawn", seat: "won"}.get(winner, "lost")
        if counting.race_counts(outcome, voided_at is not None, opponent_is_void):
            yield RaceEntry(user_id, rules, outcome, opponent)
