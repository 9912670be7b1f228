"""Compares what is stored about each game and race with the replay of its moves.

It takes no lock and writes nothing, so it can run on a site that is being played on.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from django.db.models import Model, OuterRef, QuerySet, Subquery

from games import engine
from games.models import Game, Move, Race, Result, Seat
from games.play.replay import status_at

BATCH_SIZE = 500

M = TypeVar("M", bound=Model)
StoredMove = tuple[int, str, int]


@dataclass(frozen=True)
class Finding:
    """One game or race, and all that is wrong with it: usually nothing."""

    subject: str
    faults: list[str]


def audit_games() -> Iterator[Finding]:
    # In the same statement as the game, so that a move being stored is in both or in neither.
    newest = Move.objects.filter(game=OuterRef("pk")).order_by("-seq").values("seq")[:1]
    games: QuerySet[Any] = Game.objects.select_related("deal", "result")
    for batch in _batches(games.annotate(newest_seq=Subquery(newest))):
        moves: dict[int, list[StoredMove]] = defaultdict(list)
        rows = Move.objects.filter(game__in=batch).order_by("game", "seq")
        for game_id, seq, text, at_ms in rows.values_list("game", "seq", "text", "at_ms"):
            moves[game_id].append((seq, text, at_ms))
        for game in batch:
            faults = list(_game_faults(game, game.newest_seq or 0, moves[game.pk]))
            # A game that was deleted between the two reads has lost its moves rightly.
            if not faults or Game.objects.filter(pk=game.pk).exists():
                yield Finding(f"Game {game.public_id}", faults)


def audit_races() -> Iterator[Finding]:
    for batch in _batches(Race.objects.only("pk")):
        seats: dict[Race, list[Seat]] = defaultdict(list)
        rows = Seat.objects.filter(race__in=batch).select_related("race", "game__result")
        for seat in rows.order_by("race", "number"):
            seats[seat.race].append(seat)
        for race in seats:
            games = [seat.game for seat in seats[race] if hasattr(seat, "game")]
            yield Finding(f"Race {race.code}", list(_race_faults(race, games)))


def _game_faults(game: Game, newest_seq: int, stored: list[StoredMove]) -> Iterator[str]:
    moves = [move for move in stored if move[0] <= game.last_seq]
    if newest_seq != game.last_seq or len(moves) != game.last_seq:
        yield f"its stored moves are not those numbered 1 to {game.last_seq}"
        return
    try:
        position = game.deal.position.after([engine.Move.parse(text) for _, text, _ in moves])
    except (ValueError, engine.IllegalMove) as fault:
        yield f"its moves cannot be replayed: {fault}"
        return

    status, time_ms = status_at(position, game.kind), game.time_ms
    if status != Game.Status.PLAYING:
        time_ms = moves[-1][2] if moves else 0
    elif not game.is_playing and position.is_won:
        status = Game.Status.WON
    elif game.status in (Game.Status.RESIGNED, Game.Status.EXPIRED):
        status = game.status
    yield from _differences(game, status=status, cleared=position.cleared, time_ms=time_ms)

    if game.is_playing == hasattr(game, "result"):
        yield "it is open, but has a result" if game.is_playing else "it has ended with no result"
    elif not game.is_playing:
        yield from _differences(
            game.result,
            user_id=game.user_id,
            outcome=status,
            score=position.score,
            cleared=position.cleared,
            moves=len(moves),
            time_ms=time_ms,
        )


def _race_faults(race: Race, games: list[Game]) -> Iterator[str]:
    if len(games) != (2 if race.starts_at else 0):
        yield f"it has {len(games)} games"
        return
    ended = [game for game in games if not game.is_playing]
    if race.closed == Race.Closed.CANCELLED:
        outcomes = [Result.RaceOutcome.CANCELLED.value] * 2
        if len(ended) < len(games):
            yield "it is cancelled, but a game of it is open"
    else:
        outcomes = [_outcome(race, seat) for seat in (0, 1)]
        if (race.closed == Race.Closed.FINISHED) != (len(ended) == 2):
            yield f"it is {race.phase}, with {len(ended)} of its games ended"
        if not _follows_from(race, games):
            winner = "nobody" if race.winner is None else f"seat {race.winner}"
            yield f"its games do not bear out a win for {winner} ({race.reason or 'undecided'})"
    for game, outcome in zip(games, outcomes, strict=False):
        if hasattr(game, "result"):
            yield from _differences(game.result, race_outcome=outcome)


def _outcome(race: Race, seat: int) -> str:
    if not race.reason:
        return ""
    return "drawn" if race.winner is None else "won" if race.winner == seat else "lost"


def _follows_from(race: Race, games: list[Game]) -> bool:
    """Argued afresh from the rules, and not by the code that settled the race."""
    statuses = [game.status for game in games]
    decisive = Game.Status.WON in statuses or Game.Status.RESIGNED in statuses
    goes_on = not games or Game.Status.PLAYING in statuses
    if not race.reason:
        return race.winner is None and goes_on and not decisive
    if games and race.winner in (0, 1):
        if race.reason == Race.Reason.CLEARED:
            return statuses[race.winner] == Game.Status.WON
        if race.reason == Race.Reason.RESIGNED:
            return statuses[1 - race.winner] == Game.Status.RESIGNED
    if goes_on or decisive:
        return False
    first, second = ((game.cleared, -game.cleared_ms) for game in games)
    return race.winner == (None if first == second else int(second > first))


def _differences(row: Game | Result, **expected: object) -> Iterator[str]:
    owner = "its" if isinstance(row, Game) else "a result's"
    for field, value in expected.items():
        if (stored := getattr(row, field)) != value:
            yield f"{owner} {field} is stored as {stored}, but should be {value}"


def _batches(rows: QuerySet[M]) -> Iterator[list[M]]:
    last = 0
    while batch := list(rows.filter(pk__gt=last).order_by("pk")[:BATCH_SIZE]):
        yield batch
        last = batch[-1].pk
