"""Ghosts: how many cards an opponent who is not here had cleared, and when. Never their moves."""

from random import Random
from typing import TypedDict

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from core.refusals import Refusal
from games import engine
from games.deals import pool
from games.models import Game
from games.play import finish, start, visibility
from games.play.contests import PACES, Point, computer_finish
from games.play.replay import timed_moves
from games.shapes import Outcome, Status


class GhostView(TypedDict):
    """An opponent who is not here. A point is a time in milliseconds and the cards then cleared.

    Of a `private` recording only the `outcome` and its `reason` are told.
    """

    name: str | None
    you: bool
    pace: str | None
    private: bool
    points: list[Point]
    status: Status
    time_ms: int | None
    reached: Point | None
    outcome: Outcome | None
    reason: str | None


def start_against_computer(player: User, rules: engine.Rules, pace: str, address: str) -> Game:
    if pace not in PACES:
        raise Refusal(
            "bad_pace", _("The computer's pace is one of %(paces)s."), paces=", ".join(PACES)
        )
    start.count_new_game(player.pk, address)
    deal = pool.winnable_deal(rules, address)
    return start.start_alone(player, deal, mode=Game.Mode.COMPUTER, pace=pace)


def ghost_view(game: Game, viewer: User | None) -> GhostView:
    """The ghost that a game is played against, and once that has ended, how the two compare."""
    name: str | None
    time_ms: int | None
    if game.mode == Game.Mode.RECORDING and not visibility.rival_of(game):
        name, you, (points, status, time_ms) = None, False, _passed(game)
    elif game.is_against_computer:
        name, you, status, points = str(_("Computer")), False, "won", _computer_points(game)
        time_ms = points[-1].ms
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
        "private": is_private,
        "points": points,
        "status": status,
        "time_ms": time_ms,
        "reached": reached,
        "outcome": None if game.is_playing else game.result.ghost_outcome or None,
        "reason": None if game.is_playing else game.result.ghost_reason or None,
    }


def _passed(game: Game) -> tuple[list[Point], str, int | None]:
    """A recording as far as the game's clock has got. The rest would tell how the deal goes."""
    run = game.recording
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


def _computer_points(game: Game) -> list[Point]:
    """One card at a time, at an uneven pace that owes nothing to the cards.

    The deal is live. Steps of two cards would tell which pairs of the winning line are made
    inside the pyramid, and the gaps between them how many draws each takes.
    """
    last, random = computer_finish(game.pace, game.deal.rules), Random(game.public_id)
    card_ms = last.ms / last.cleared
    early = [
        Point(round(card_ms * (cleared + random.uniform(-0.4, 0.4))), cleared)
        for cleared in range(1, last.cleared)
    ]
    return [Point(0, 0), *early, last]
