"""Puzzles, verdicts and a player's standing, as the API and the pages give them."""

from typing import Any

from django.db.models import Count, Max, Q
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.analysis import judging, reasons
from games.engine import Move, Position
from games.puzzles import attempts, losses
from games.puzzles.models import Attempt, Loss, Puzzle, Rating
from games.puzzles.shapes import (
    AttemptView,
    PuzzleRating,
    PuzzleReason,
    PuzzleStanding,
    PuzzleView,
    ThemeView,
)
from games.puzzles.themes import THEMES

BLAMELESS = {
    Loss.UNFINISHED: _("Stopped while it could still be won"),
    Loss.UNWINNABLE: _("The deal could never be won"),
}
_NO_SIMPLE_REASON = _(
    "The stock cannot partner all the marked cards, so some must pair with each other, "
    "and those pairs would now block each other."
)


def puzzle_view(
    puzzle: Puzzle, attempt: Attempt | None, player: User | None, origin: str
) -> PuzzleView:
    game = puzzle.game
    return {
        "id": puzzle.public_id,
        "rules": "classic",
        "cards": puzzle.cards.split(),
        "moves": puzzle.moves.split(),
        "mode": attempt.mode if attempt else Attempt.Mode.RATED,
        "url": None if game else f"{origin}/puzzles/{puzzle.public_id}",
        "game": game.public_id if game else None,
        "attempt": attempt_view(attempt, attempts.judgement_of(attempt)) if attempt else None,
        "player": standing(player),
    }


def attempt_view(attempt: Attempt, judged: judging.Judgement) -> AttemptView:
    view = verdict_view(attempt.puzzle, judged, attempt.status == Attempt.Status.FAILED)
    is_rated = not attempt.is_playing and not attempt.puzzle.game_id
    return view | {
        "step": attempt.step or None,
        "puzzle_rating": round(attempt.puzzle_rating) if is_rated else None,
        "rating_change": None if attempt.change is None else round(attempt.change),
    }


def verdict_view(puzzle: Puzzle, judged: judging.Judgement, gave_up: bool) -> AttemptView:
    status, moves, position = judged
    losing = moves[-1] if status == "failed" else None
    status = "failed" if gave_up and status == "playing" else status
    line = judging.better_line(position, losing) if status == "failed" else ()
    finish = judging.safe_finish(position) if status == "playing" else None
    name = judging.theme_of(position, losing) if losing else puzzle.theme
    words = THEMES[name]
    theme: ThemeView = {"name": name, "title": str(words.title), "lesson": str(words.lesson)}
    return {
        "status": status,
        "better_move": next((str(move) for move in line if move.positions), None),
        "moves": [*map(str, moves)],
        "losing_move": str(losing) if losing else None,
        "reason": _reason_view(position, losing) if losing else None,
        "line": [*map(str, line)] or None,
        "finish": None if finish is None else [*map(str, finish)],
        "theme": None if status == "playing" else theme,
    }


def standing(player: User | None) -> PuzzleStanding:
    if player is None:
        return {"rating": None, "streak": 0, "best_streak": 0, "mistakes": 0}
    last = attempts.last_of_streak(player)
    is_alive = last is not None and last.status != Attempt.Status.FAILED
    solved = Attempt.objects.filter(
        user=player, mode=Attempt.Mode.STREAK, status=Attempt.Status.SOLVED
    )
    return {
        "rating": rating_view(player),
        "streak": last.step - last.is_playing if last and is_alive else 0,
        "best_streak": solved.aggregate(best=Max("step"))["best"] or 0,
        "mistakes": losses.to_replay(player).count(),
    }


def rating_view(player: User) -> PuzzleRating | None:
    rating = Rating.objects.filter(pk=player.pk).first()
    if rating is None:
        return None
    value, provisional = round(rating.value), rating.is_provisional
    return {"value": value, "puzzles": rating.puzzles, "provisional": provisional}


def mistakes(player: User) -> dict[str, Any]:
    """How a player's games were lost, the commonest mistake first."""
    waiting = losses.study_own(player)
    by_cause = Loss.objects.filter(game__user=player).values_list("cause")
    rows = by_cause.annotate(Count("pk"), righted=Count("pk", Q(righted_at__isnull=False)))
    counts = {cause: (games, righted) for cause, games, righted in rows}
    themes = sorted((name for name in THEMES if name in counts), key=lambda name: -counts[name][0])
    return {
        "themes": [(THEMES[name], *counts[name]) for name in themes],
        "blameless": [
            (text, counts[name][0]) for name, text in BLAMELESS.items() if name in counts
        ],
        "to_replay": sum(counts[name][0] - counts[name][1] for name in themes),
        "waiting": waiting,
        "rating": rating_view(player),
    }


def _reason_view(before: Position, losing: Move) -> PuzzleReason:
    if reason := reasons.why_lost(before, losing):
        text = reason.translated(translation)
        return {"text": text, "cards": reason.cards, "partners": reason.partners}
    knot = judging.knot_in(before.play(losing))
    return {"text": str(_NO_SIMPLE_REASON), "cards": (), "partners": tuple(knot)}
