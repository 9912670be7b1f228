"""Compares what is stored about each game and race with the replay of its moves.

It takes no lock and writes nothing, so it can run on a site that is being played on.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, TypeVar

from django.db.models import Model, OuterRef, QuerySet, Subquery

from games import engine
from games.models import Game, Move, Race, Result, Seat
from games.play import clocks
from games.play.replay import status_at

BATCH_SIZE = 500

M = TypeVar("M", bound=Model)
StoredMove = tuple[int, str, int]
Finding = tuple[str, list[str]]  # A game or race, and all that is wrong with it: usually nothing.


def audit_games() -> Iterator[Finding]:
    # In the same statement as the game, so that a move being stored is in both or in neither.
    newest = Move.objects.filter(game=OuterRef("pk")).order_by("-seq").values("seq")[:1]
    games: QuerySet[Any] = Game.objects.select_related("deal", "result")
    for batch in batches(games.annotate(newest_seq=Subquery(newest))):
        moves: dict[int, list[StoredMove]] = defaultdict(list)
        rows = Move.objects.filter(game__in=batch).order_by("game", "seq")
        for game_id, seq, text, at_ms in rows.values_list("game", "seq", "text", "at_ms"):
            moves[game_id].append((seq, text, at_ms))
        for game in batch:
            faults = list(_game_faults(game, game.newest_seq or 0, moves[game.pk]))
            # A game that was deleted between the two reads has lost its moves rightly.
            if not faults or Game.objects.filter(pk=game.pk).exists():
                yield str(game), faults


def audit_races() -> Iterator[Finding]:
    for batch in batches(Race.objects.only("pk")):
        seats: dict[Race, list[Seat]] = defaultdict(list)
        rows = Seat.objects.filter(race__in=batch).select_related("race", "game__result")
        for seat in rows.order_by("race", "number"):
            seats[seat.race].append(seat)
        for race in seats:
            games = {seat.number: seat.game for seat in seats[race] if hasattr(seat, "game")}
            # A room has seats for those who wait, too.
            dealt = max(2, len(games)) if race.is_room else len(seats[race])
            faults = list(_race_faults(race, games, dealt))
            if race.is_room and not faults:
                faults = [*_place_faults(race, games), *_point_faults(race)]
            yield str(race), faults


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
        ran_back = game.clock_ran_back or clocks.ran_back_among(ms for *_, ms in moves)
        if ran_back and status == Game.Status.WON and not game.result.voided_at:
            yield f"the clock ran backwards during this win, so its time of {time_ms} ms is untrue"


def _race_faults(race: Race, games: dict[int, Game], seats: int) -> Iterator[str]:
    if len(games) != (seats if race.starts_at else 0) or len(games) == 1:
        yield f"it has {len(games)} games"
        return
    ended = sum(not game.is_playing for game in games.values())
    if race.closed == Race.Closed.CANCELLED:
        if ended < len(games):
            yield "it is cancelled, but a game of it is open"
    else:
        if (race.closed == Race.Closed.FINISHED) != (ended == seats):
            yield f"it is {race.phase}, with {ended} of its games ended"
        if not _follows_from(race, games):
            winner = "nobody" if race.winner is None else f"seat {race.winner}"
            yield f"its games do not bear out a win for {winner} ({race.reason or 'undecided'})"
    for seat, game in games.items():
        if hasattr(game, "result"):
            yield from _differences(game.result, race_outcome=_outcome(race, seat))


def _place_faults(race: Race, games: dict[int, Game]) -> Iterator[str]:
    places = {int(seat): place for seat, place in (race.places or {}).items()}
    for seat, game in games.items():
        if hasattr(game, "result"):
            yield from _differences(game.result, place=places.get(seat), field_size=len(games))
    if race.closed != Race.Closed.FINISHED:
        return
    given = sorted(places.values())
    if places.keys() != games.keys() or any(given.index(each) != each - 1 for each in given):
        yield f"its places, {given}, are no ranking of its {len(games)} games"
        return
    # Giving up keeps a place that was fixed, and of two clears the first to be stored is ahead.
    stayed = [seat for seat, game in games.items() if game.status != Game.Status.RESIGNED]
    for ahead, behind in pairwise(sorted(stayed, key=places.__getitem__)):
        counts = [_count(games[seat]) for seat in (ahead, behind)]
        is_shared = places[ahead] == places[behind]
        if counts[0] < counts[1] or (is_shared and counts[0] != counts[1]):
            yield f"its games do not bear out the places of seats {ahead} and {behind}"


def _count(game: Game) -> tuple[int, int]:
    is_timed = game.cleared and game.status != Game.Status.WON
    return game.cleared, -game.cleared_ms if is_timed else 0


def _point_faults(race: Race) -> Iterator[str]:
    """Each player brings what they had won by the end of the round before, or starts afresh."""
    fields = ["race", "user", "earlier_points", "given_points"]
    fields += ["game__result__place", "game__result__voided_at"]
    # One statement, so that a recount is seen in both rounds or in neither.
    rows = list(Seat.objects.filter(race__in=[race.pk, race.rematch_id]).values_list(*fields))
    places = [place for race_id, *_, place, _ in rows if race_id == race.pk and place]
    totals = {
        user_id: max(0, points + given + (0 if void else sum(p > (place or p) for p in places)))
        for race_id, user_id, points, given, place, void in rows
        if race_id == race.pk
    }
    for race_id, user_id, points, *_ in rows:
        if race_id != race.pk and points not in (0, totals.get(user_id, points)):
            yield f"player {user_id} takes {points} points from it, but has won {totals[user_id]}"


def _outcome(race: Race, seat: int) -> str:
    if race.closed == Race.Closed.CANCELLED:
        return "cancelled"
    if not race.reason or race.is_room:
        return ""
    return "drawn" if race.winner is None else "won" if race.winner == seat else "lost"


def _follows_from(race: Race, games: dict[int, Game]) -> bool:
    """Argued afresh from the rules, and not by the code that settled the race."""
    winner = games.get(-1 if race.winner is None else race.winner)
    rivals = [g for g in games.values() if g is not winner and g.status != Game.Status.RESIGNED]
    statuses = {game.status for game in rivals}
    if not race.reason:
        goes_on = Game.Status.PLAYING in statuses and Game.Status.WON not in statuses
        return race.winner is None and (not games or goes_on)
    if winner and race.reason == Race.Reason.CLEARED:
        return winner.status == Game.Status.WON
    if winner and race.reason in (Race.Reason.RESIGNED, Race.Reason.ABANDONED):
        return not rivals
    if not rivals or statuses & {Game.Status.PLAYING, Game.Status.WON}:
        return False
    counts = [_reached(game) for game in rivals]
    if winner is None:
        return race.winner is None and counts.count(max(counts)) > 1
    return _reached(winner) > max(counts)


def _reached(game: Game) -> tuple[int, float]:
    """By the race's clock, which a head start sets apart from a game's own."""
    return game.cleared, -round(1000 * game.started_at.timestamp()) - game.cleared_ms


def _differences(row: Game | Result, **expected: object) -> Iterator[str]:
    owner = "its" if isinstance(row, Game) else "a result's"
    for field, value in expected.items():
        if (stored := getattr(row, field)) != value:
            yield f"{owner} {field} is stored as {stored}, but should be {value}"


def batches(rows: QuerySet[M], size: int = BATCH_SIZE) -> Iterator[list[M]]:
    last = 0
    while batch := list(rows.filter(pk__gt=last).order_by("pk")[:size]):
        yield batch
        last = batch[-1].pk
