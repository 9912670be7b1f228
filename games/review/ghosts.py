"""Ghosts: how many cards an opponent who is not here had cleared, and when. Never their moves."""

from datetime import timedelta
from random import SystemRandom
from typing import TypedDict

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from core.refusals import Refusal
from games import engine
from games.computer import playing
from games.computer.levels import LEVELS, Level
from games.deals import pool
from games.models import Deal, Game
from games.play import counting, finish, start, visibility
from games.play.contests import Point
from games.play.replay import timed_moves
from games.shapes import Outcome, Status

OWN_BEST = "best"


class GhostView(TypedDict):
    """An opponent who is not here. A point is a time in milliseconds and the cards then cleared.

    Of a `private` recording only the `outcome` and its `reason` are told.
    """

    name: str | None
    you: bool
    pace: str | None
    rating: int | None
    private: bool
    points: list[Point]
    status: Status
    time_ms: int | None
    reached: Point | None
    outcome: Outcome | None
    reason: str | None


def start_against_computer(player: User, rules: engine.Rules, pace: str, address: str) -> Game:
    if pace == OWN_BEST:
        return _start_against_own_best(player, rules, address)
    if pace not in LEVELS:
        raise Refusal(
            "bad_pace", _("The computer's pace is one of %(paces)s."), paces=", ".join(LEVELS)
        )
    start.count_new_game(player.pk, address)
    deal = pool.winnable_deal(rules, address)
    run = computer_run(deal, LEVELS[pace])
    return start.start_alone(player, deal, mode=Game.Mode.COMPUTER, pace=pace, run=run)


def _start_against_own_best(player: User, rules: engine.Rules, address: str) -> Game:
    """A fresh deal, beside the count of cards that the player's best time had at each moment."""
    wins = counting.results(user=player, rules=str(rules), outcome=Game.Status.WON)
    best = (
        wins.filter(counting.SETS_BEST_TIME)
        .select_related("game__deal")
        .order_by("time_ms")
        .first()
    )
    if best is None:
        raise Refusal("no_best", _("Clear a fresh deal first, to set a time to race."), 409)
    start.count_new_game(player.pk, address)
    deal, points = pool.winnable_deal(rules, address), _recorded_points(best.game)
    run = {"points": points, "status": "won", "time_ms": points[-1].ms}
    return start.start_alone(player, deal, mode=Game.Mode.COMPUTER, pace=OWN_BEST, run=run)


def computer_run(deal: Deal, level: Level, limit: timedelta | None = None) -> playing.Run:
    """Played at once and stored, so that no restart changes it. It is told as its time comes."""
    limit_ms = limit // finish.MILLISECOND if limit else None
    run = playing.play(deal.position, level, SystemRandom(), limit_ms)
    return run | {"rating": level.rating} if deal.rules == "classic" else run


def ghost_view(game: Game, viewer: User | None) -> GhostView:
    """The ghost that a game is played against, and once that has ended, how the two compare."""
    name: str | None
    time_ms: int | None
    if game.mode == Game.Mode.RECORDING and not visibility.rival_of(game):
        name, you, (points, status, time_ms) = None, False, _passed(game)
    elif game.is_against_computer:
        name, you = str(_("Personal best") if game.pace == OWN_BEST else _("Computer")), False
        points, status, time_ms = _passed(game)
    elif rival := game.challenge:
        visibility.refuse_if_live(rival.deal)
        name, you, status = rival.user.username, rival.user == viewer, rival.status
        points, time_ms = _recorded_points(rival), rival.time_ms or 0
    else:
        raise Refusal("not_found", _("That game was not played against a replay."), 404)
    reached = None if game.is_playing else Point(game.cleared_ms, game.cleared)
    if is_private := visibility.has_private_runner(game):
        name, you, points, status, time_ms = None, False, [Point(0, 0)], "playing", None
    return {
        "name": name,
        "you": you,
        "pace": game.pace or None,
        "rating": game.run.get("rating") if game.run and game.is_against_computer else None,
        "private": is_private,
        "points": points,
        "status": status,
        "time_ms": time_ms,
        "reached": reached,
        "outcome": None if game.is_playing else game.result.ghost_outcome or None,
        "reason": None if game.is_playing else game.result.ghost_reason or None,
    }


def _passed(game: Game) -> tuple[list[Point], str, int | None]:
    """A run as far as the game's clock has got. The rest would tell how the deal goes."""
    run = game.run
    assert run is not None
    points = [Point(*point) for point in run["points"]]
    elapsed = (timezone.now() - game.started_at) // finish.MILLISECOND
    if game.is_playing and elapsed < run["time_ms"]:
        return [point for point in points if point.ms <= elapsed] or points[:1], "playing", None
    return points, run["status"], run["time_ms"]


def _recorded_points(game: Game) -> list[Point]:
    position, points = game.deal.position, [Point(0, 0)]
    for text, ms in timed_moves(game.pk):
        position = position.play(engine.Move.parse(text))
        if position.cleared > points[-1].cleared:
            points.append(Point(ms, position.cleared))
    return points
