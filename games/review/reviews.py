"""Computes, stores and shows reviews. Nothing here is open while a deal is live."""

from datetime import timedelta
from typing import Any, TypedDict

import msgspec
from django.db.models import QuerySet
from django.utils import timezone, translation

from core import limits
from core.refusals import Refusal
from games import solver
from games.analysis.coaching import FINISH_BUDGET, Moment, coach
from games.analysis.explaining import explainer_for
from games.analysis.losing_move import Turning, find_turning
from games.analysis.reasons import Reason
from games.deals import pool, solver_pool
from games.engine import Move, Position
from games.models import Deal, Game, Review
from games.play.replay import moves_of, timed_moves_of
from games.shapes import MoveText, Verdict
from games.solver.solving import solve_for_player

# A task that no worker has taken by then is taken to be lost, and the next request queues another.
QUEUE_TIMEOUT = timedelta(seconds=5)
# Renewed before each search, so it need only outlast one.
LEASE = timedelta(seconds=30)


class ReasonView(TypedDict):
    """Why a position is lost, with the positions of the cards concerned."""

    text: str
    paragraphs: list[str]
    cards: tuple[int, ...]
    partners: tuple[int, ...]
    blockers: tuple[int, ...]
    in_order: bool


class ReviewView(TypedDict):
    """`losing_move`, `winnable_until` and `lost_by` count the game's moves from 1.

    `moments` are those that cost most time, the costliest first. Until `coached` there are none.
    """

    verdict: Verdict
    fewest_moves: int | None
    losing_move: int | None
    better_move: MoveText | None
    finding: str
    winnable_until: int | None
    lost_by: int | None
    line: list[MoveText]
    best_line: list[MoveText]
    reason: ReasonView | None
    hindsight: bool
    moments: list[Moment]
    coached: bool


def stored(game: Game) -> Review | None:
    return Review.objects.select_related("game__deal").filter(game=game, ready=True).first()


def needs_task(game: Game, address: str) -> bool:
    """True for the one caller who should now queue the game's review."""
    # Counted once, however long it then waits in the queue.
    if not Review.objects.filter(game=game).exists():
        limits.SOLVER_WORK.spend(address)
        Review.objects.get_or_create(game=game)
    now = timezone.now()
    unattended = _unleased(game.pk).filter(queued_until__lte=now)
    return unattended.exists() and bool(unattended.update(queued_until=now + QUEUE_TIMEOUT))


def compute(game_id: int) -> None:
    """Work out a review that was asked for, unless another worker is doing so."""
    if not _unleased(game_id).update(held_until=timezone.now() + LEASE):
        return
    review, renew_at = Review.objects.filter(game=game_id), timezone.now()

    def solve(position: Position) -> solver.Solution:
        review.update(held_until=timezone.now() + LEASE)
        with pool.skip_on_crash(game.deal):
            return solver_pool.AWAITED.run(solve_for_player, position)
        return solver.Solution("unknown")

    def shortest(position: Position) -> solver.Solution:
        nonlocal renew_at
        if position.rules.packs > 1:
            return solver.Solution("unknown")  # No line is ever proved the shortest.
        if position == dealt and game.deal.fewest_moves:
            return solver.Solution("winnable", tuple(game.deal.winning_moves), shortest=True)
        if timezone.now() > renew_at:
            review.update(held_until=timezone.now() + LEASE)
            renew_at = timezone.now() + LEASE / 3
        with pool.skip_on_crash(game.deal):
            return solver_pool.AWAITED.run(
                solver.solve, position, shortest=True, budget=FINISH_BUDGET
            )
        return solver.Solution("unknown")

    try:
        game = Game.objects.select_related("deal").get(pk=game_id)
        dealt, timed = game.deal.position, timed_moves_of(game)
        moves, times = [move for move, _ in timed], [ms for _, ms in timed]
        found: dict[str, Any] = dict(
            review.filter(ready=True).values("winnable_until").first() or {}
        )
        if not found:
            pool.search(game.deal, solver_pool.AWAITED)
            turning = find_turning(dealt, moves, _solution(game.deal), solve)
            review.update(held_until=timezone.now() + LEASE)
            found = {
                "proof": _proof(game.deal, moves, turning),
                "winnable_until": turning.winnable_until,
                "lost_by": turning.lost_by,
                "line": " ".join(map(str, turning.line)),
            }
        coaching = coach(dealt, moves, times, found["winnable_until"], shortest)
        review.update(**found, coaching=coaching, ready=True)
    except Refusal:
        pass  # The solver is busy. Whoever is still waiting will queue it again.
    finally:
        review.update(held_until=timezone.now())


def review_view(review: Review) -> ReviewView:
    game, deal = review.game, review.game.deal
    dealt, line, losing_move = deal.position, review.line.split(), review.losing_move
    rules, explainer = dealt.rules, explainer_for(dealt.rules)
    # Null in a review of an earlier release, which keeps the reason that it had.
    reason, proof = None, msgspec.convert(review.proof, explainer.proof_type)
    if losing_move:
        moves = moves_of(game)
        before = dealt.after(moves[: losing_move - 1])
        reason = explainer.why_lost(before, moves[losing_move - 1], proof)
    elif review.lost_by == 0:
        reason = explainer.why_unwinnable(dealt, proof)
    has_stock = rules.deck_size > rules.layout.size
    return {
        # A win from later in the game settles a deal that was too hard from its start.
        "verdict": deal.verdict if review.winnable_until is None else Deal.Verdict.WINNABLE,
        "fewest_moves": deal.fewest_moves,
        "losing_move": losing_move,
        "better_move": line[0] if losing_move else None,
        "finding": _finding(review),
        "winnable_until": review.winnable_until,
        "lost_by": review.lost_by,
        "line": line,
        "best_line": deal.line.split(),
        "reason": reason_view(reason) if reason else None,
        "hindsight": has_stock and (rules.passes is not None or rules.draw > 1),
        "moments": review.coaching["moments"] if review.coaching else [],
        "coached": review.coaching is not None,
    }


def reason_view(reason: Reason) -> ReasonView:
    return {
        "text": reason.translated(translation),
        "paragraphs": reason.paragraphs(translation),
        "cards": reason.cards,
        "partners": reason.partners,
        "blockers": reason.blockers,
        "in_order": reason.in_order,
    }


def _proof(deal: Deal, moves: list[Move], turning: Turning) -> object:
    """For the first position that was lost, if it is known which that is."""
    until, lost_by = turning.winnable_until, turning.lost_by
    if lost_by != (0 if until is None else until + 1):
        return None
    lost = deal.position.after(moves[:lost_by])
    with pool.skip_on_crash(deal):
        return solver_pool.AWAITED.run(explainer_for(lost.rules).find_proof, lost)
    return None


def _finding(review: Review) -> str:
    if review.game.status == Game.Status.WON:
        return "won"
    if review.lost_by == 0:
        return "never_winnable"
    if review.losing_move:
        return "losing_move"
    return "still_winnable" if review.winnable_until == review.game.last_seq else "unsettled"


def _unleased(game_id: int) -> QuerySet[Review]:
    return Review.objects.filter(
        game=game_id, coaching__isnull=True, held_until__lte=timezone.now()
    )


def _solution(deal: Deal) -> solver.Solution:
    if deal.line:
        return solver.Solution("winnable", tuple(deal.winning_moves))
    return solver.Solution("unwinnable" if deal.verdict == Deal.Verdict.UNWINNABLE else "unknown")
