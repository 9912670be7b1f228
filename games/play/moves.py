"""Judges a move against a cached game, and stores many games' moves in one transaction."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import connection, transaction
from django.utils import timezone

from core.refusals import Refusal
from games import endings, engine
from games.models import Game
from games.play.replay import status_at
from games.play.start import UNTOUCHED_LIMIT
from games.play.visibility import GameState
from games.races.store import lock_race
from games.refusals import engine_refusal

# Some fifty times a long game. It bounds what one game can store, and cost to replay.
MAX_MOVES = 5000
FIXED_DEADLINE = (Game.Kind.RACE.value, Game.Kind.DAILY.value)


@dataclass(slots=True)
class Judged:
    """A legal move, and where it leads."""

    game: Game
    seq: int
    move: engine.Move
    before: engine.Position
    after: engine.Position
    status: str
    at: datetime
    at_ms: int

    def ack(self) -> dict[str, Any]:
        after = self.after
        ack = {
            "type": "ack",
            "seq": self.seq,
            "revealed": {at: str(after.cards[at]) for at in range(self.before.seen, after.seen)},
            "status": self.status,
            "score": after.score,
        }
        if self.status != "playing":
            ack["time_ms"] = self.at_ms
        return ack


def judge(state: GameState, seq: int, move: engine.Move, now: datetime) -> Judged:
    game, before = state.game, state.position
    if game.status != "playing":
        raise game_over()
    if seq != game.last_seq + 1:
        raise Refusal("stale", f"The next move of this game is number {game.last_seq + 1}.", 409)
    if seq > MAX_MOVES:
        raise Refusal("too_long", f"A game can have at most {MAX_MOVES} moves.")
    try:
        after = before.play(move)
    except engine.IllegalMove as fault:
        raise engine_refusal("illegal_move", fault) from None
    # With passes to spare a draw takes no removal out of reach, so the search can be skipped.
    rules = before.rules
    goes_on = move.kind != "removal" and rules.passes is None and rules.draw == 1
    status = "playing" if goes_on and not rules.open_stock else status_at(after, game.kind)
    at_ms = max(0, (now - game.started_at) // endings.MILLISECOND)
    return Judged(game, seq, move, before, after, status, now, at_ms)


def judged_before(state: GameState, seq: int, move: engine.Move) -> Judged | None:
    """The stored move that this one repeats, if it does."""
    game = state.game
    if not 1 <= seq <= len(state.moves) or state.moves[seq - 1] != move:
        return None
    before = game.deal.position.after(state.moves[: seq - 1])
    after = before.play(move)
    status = status_at(after, game.kind)
    return Judged(game, seq, move, before, after, status, game.started_at, game.time_ms or 0)


def game_over() -> Refusal:
    return Refusal("game_over", "This game has ended.", 409)


def advance(state: GameState, stored: Judged) -> None:
    """Bring a cached game up to a move that has been stored."""
    game = state.game
    state.moves.append(stored.move)
    state.position = stored.after
    game.last_seq, game.status = stored.seq, stored.status
    if game.kind not in FIXED_DEADLINE:
        game.ends_at = stored.at + UNTOUCHED_LIMIT
    if stored.status != "playing":
        game.time_ms = stored.at_ms


def store(batch: list[Judged]) -> list[bool]:
    """Commit the moves, and say of each whether it went in.

    A move goes in only if its game is still playing at the move before it. That one guard
    settles two tabs, two processes, and a resignation or deadline that got there first.
    """
    first: dict[int, Judged] = {}
    for judged in batch:
        first.setdefault(judged.game.pk, judged)
    last_moves = [judged for judged in first.values() if judged.status != "playing"]
    race_ids = {judged.game.seat.race_id for judged in last_moves if judged.game.seat}
    with transaction.atomic():
        races = {race_id: lock_race(race_id) for race_id in sorted(race_ids)}
        stored = _write([first[game_id] for game_id in sorted(first)])
        for judged in last_moves:
            if judged.game.pk in stored:
                game = endings.lock_game.one(judged.game.pk)
                race = races[game.seat.race_id] if game.seat else None
                endings.finish(game, race, judged.status, judged.after, judged.at)
    return [judged.game.pk in stored and first[judged.game.pk] is judged for judged in batch]


# Plain SQL, since the ORM would cost several times the rest of a move.
_ADVANCE = """
    WITH next (game_id, seq, now_cleared, at_ms) AS (VALUES {rows})
    UPDATE games_game SET
        last_seq = seq,
        cleared = now_cleared,
        cleared_ms = CASE WHEN cleared = now_cleared THEN cleared_ms ELSE at_ms END
    FROM next
    WHERE id = game_id AND status = 'playing' AND last_seq = seq - 1 AND ends_at > %s
    RETURNING id
"""
_APPEND = "INSERT INTO games_move (game_id, seq, text, at_ms) VALUES {rows}"
_PROLONG = "UPDATE games_game SET ends_at = %s WHERE id IN ({ids})"


def _write(moves: list[Judged]) -> set[int]:
    # Numbers and moves go in as literals: they are the engine's own, never a client's text, and
    # the drivers would spend longer on so many parameters than the database does on the rows.
    now, adapt = timezone.now(), connection.ops.adapt_datetimefield_value
    with connection.cursor() as cursor:
        rows = (f"({m.game.pk:d},{m.seq:d},{m.after.cleared:d},{m.at_ms:d})" for m in moves)
        cursor.execute(_ADVANCE.format(rows=",".join(rows)), [adapt(now)])
        stored = {game_id for (game_id,) in cursor.fetchall()}
        if moves := [each for each in moves if each.game.pk in stored]:
            rows = (f"({m.game.pk:d},{m.seq:d},'{m.move}',{m.at_ms:d})" for m in moves)
            cursor.execute(_APPEND.format(rows=",".join(rows)))
        if ids := [f"{m.game.pk:d}" for m in moves if m.game.kind not in FIXED_DEADLINE]:
            cursor.execute(_PROLONG.format(ids=",".join(ids)), [adapt(now + UNTOUCHED_LIMIT)])
    return stored
