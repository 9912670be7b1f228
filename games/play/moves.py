"""Judges a move against a cached game, and stores many games' moves in one transaction."""

from collections.abc import Collection
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import connection, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from core import sql
from core.refusals import Refusal
from games import engine
from games.models import Game
from games.play import clocks, finish, visibility
from games.play.replay import status_at
from games.play.start import UNTOUCHED_LIMIT
from games.play.state import GameState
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
    clock_ran_back: bool = False

    def ack(self) -> dict[str, Any]:
        after = self.after
        ack = {
            "type": "ack",
            "seq": self.seq,
            "revealed": visibility.revealed(self.before, after),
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
        next_is = _("The next move of this game is number %(seq)d.")
        raise Refusal("stale", next_is, 409, seq=game.last_seq + 1)
    if seq > MAX_MOVES:
        raise Refusal("too_long", _("A game can have at most %(count)d moves."), count=MAX_MOVES)
    try:
        after = before.play(move)
    except engine.IllegalMove as fault:
        raise engine_refusal("illegal_move", fault) from None
    # With passes to spare a draw takes no removal out of reach, so the search can be skipped.
    rules = before.rules
    goes_on = move.kind != "removal" and rules.passes is None and rules.draw == 1
    status = "playing" if goes_on and not rules.open_stock else status_at(after, game.kind)
    at_ms = (now - game.started_at) // finish.MILLISECOND
    ran_back = clocks.ran_back(state.last_ms, at_ms)
    return Judged(game, seq, move, before, after, status, now, max(0, at_ms), ran_back)


def judged_before(state: GameState, seq: int, move: engine.Move) -> Judged | None:
    """The stored move that this one repeats, if it does."""
    game = state.game
    if not 1 <= seq <= len(state.moves) or state.moves[seq - 1] != move:
        return None
    before, after = state.position_after(seq - 1), state.position_after(seq)
    status = status_at(after, game.kind)
    return Judged(game, seq, move, before, after, status, game.started_at, game.time_ms or 0)


def game_over() -> Refusal:
    return Refusal("game_over", _("This game has ended."), 409)


def advance(state: GameState, stored: Judged) -> None:
    """Bring a cached game up to a move that has been stored."""
    game = state.game
    state.moves.append(stored.move)
    state.position, state.last_ms = stored.after, stored.at_ms
    game.last_seq, game.status = stored.seq, stored.status
    if (cleared := stored.after.cleared) != game.cleared:
        game.cleared, game.cleared_ms = cleared, stored.at_ms
    if _is_prolonged(game):
        game.ends_at = stored.at + UNTOUCHED_LIMIT
    if stored.status != "playing":
        game.time_ms = stored.at_ms


def store(batch: list[Judged]) -> list[bool | None]:
    """Commit moves, other than a racer's last, and say of each whether it went in.

    A move goes in only if its game is still playing at the move before it. That one guard
    settles two tabs, two processes, and a resignation or deadline that got there first.
    ``None`` is for a game that someone else has locked, which is not waited for.
    """
    first: dict[int, Judged] = {}
    for judged in batch:
        first.setdefault(judged.game.pk, judged)
    last = {pk: move for pk, move in first.items() if move.status != "playing"}
    set_back = [move.game for move in first.values() if move.clock_ran_back]
    # One statement holds no lock while this process runs, so it can freeze without harm.
    is_one_statement = connection.vendor == "postgresql" and not (last or set_back)
    with nullcontext() if is_one_statement else transaction.atomic():
        outcomes = _advance(first)
        for game in (each for each in set_back if outcomes.get(each.pk)):
            clocks.mark(game)
        if ids := [pk for pk in last if outcomes.get(pk)]:
            ended = ((game, last[game.pk]) for game in finish.lock_games(pk__in=ids))
            finish.end_alone((game, move.status, move.after, move.at) for game, move in ended)
    return [first[each.game.pk] is each and outcomes.get(each.game.pk, False) for each in batch]


def _advance(moves: dict[int, Judged]) -> dict[int, bool | None]:
    now = timezone.now()
    # Numbers and moves go in as literals: they are the engine's own, never a client's text, and
    # the drivers would spend longer on so many parameters than the database does on the rows.
    rows = ",".join(
        f"({pk:d},{m.seq:d},'{m.move}',{m.after.cleared:d},{m.at_ms:d},{_is_prolonged(m.game)})"
        for pk, m in moves.items()
    )
    times = sql.time(now + UNTOUCHED_LIMIT), sql.time(now)
    if connection.vendor == "postgresql":
        return dict(sql.run(_ADVANCE_AND_APPEND.format(rows=rows), *times))
    stored = [moves[pk] for (pk,) in sql.run(_ADVANCE.format(rows=rows), *times)]
    if stored:
        _insert(stored)
    return {move.game.pk: True for move in stored}


def _is_prolonged(game: Game) -> bool:
    return game.kind not in FIXED_DEADLINE and not game.is_timed


def append(moves: Collection[Judged]) -> None:
    for game in (move.game for move in moves if move.clock_ran_back):
        clocks.mark(game)
    _insert(moves)


def _insert(moves: Collection[Judged]) -> None:
    rows = (f"({m.game.pk:d},{m.seq:d},'{m.move}',{m.at_ms:d})" for m in moves)
    sql.run(f"INSERT INTO games_move (game_id, seq, text, at_ms) VALUES {','.join(rows)}")


_NEXT = "WITH next (game_id, seq, text, now_cleared, at_ms, is_prolonged) AS (VALUES {rows})"
_UPDATE = """UPDATE games_game SET
        last_seq = seq,
        cleared = now_cleared,
        cleared_ms = CASE WHEN cleared = now_cleared THEN cleared_ms ELSE at_ms END,
        ends_at = CASE WHEN is_prolonged THEN %s ELSE ends_at END
    FROM next WHERE id = game_id AND status = 'playing' AND last_seq = seq - 1 AND ends_at > %s"""
_ADVANCE = f"{_NEXT} {_UPDATE} RETURNING id"
_ADVANCE_AND_APPEND = f"""{_NEXT},
    locked AS (SELECT id FROM games_game WHERE id IN (SELECT game_id FROM next)
        FOR NO KEY UPDATE SKIP LOCKED),
    advanced AS ({_UPDATE} AND id IN (SELECT id FROM locked) RETURNING id, seq, text, at_ms),
    appended AS (INSERT INTO games_move (game_id, seq, text, at_ms) SELECT * FROM advanced)
    SELECT id, TRUE FROM advanced UNION ALL
    SELECT id, NULL FROM games_game JOIN next ON id = game_id
    WHERE id NOT IN (SELECT id FROM locked)
"""
