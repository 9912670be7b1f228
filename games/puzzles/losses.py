"""Finds the move that lost each ``classic`` game, for its player's statistics and for the pool."""

import logging
from collections.abc import Iterable
from random import Random
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Exists, F, Max, OuterRef, Q, QuerySet

from accounts.models import Ban, User
from games.analysis import composing, judging
from games.deals import solver_pool
from games.deals.pool import skip_on_crash
from games.engine import Move
from games.models import Deal, Game, Result
from games.play import visibility
from games.play.replay import moves_of
from games.puzzles import pool
from games.puzzles.models import Loss, Puzzle

logger = logging.getLogger(__name__)

# A worker looks among the site's newest games, and a player's own request among their last losses.
NEWEST_GAMES, OWN_LOSSES = 5000, 50
STUDIED_PER_ROUND, MINED_PER_ROUND = 50, 20


def study_newest() -> None:
    newest = Game.objects.aggregate(pk=Max("pk"))["pk"] or 0
    games = Game.objects.filter(pk__gt=newest - NEWEST_GAMES, user__is_active=True)
    games = games.filter(Exists(_lost().filter(game=OuterRef("pk"))))
    _study(_unstudied(games).filter(is_live=False)[:STUDIED_PER_ROUND])


def study_own(player: User) -> int:
    """Catch up with what no worker has got to. Gives how many games wait on a live deal."""
    last = _lost().filter(user=player).order_by("-ended_at")[:OWN_LOSSES]
    ids = [game_id for game_id, loss in last.values_list("game", "game__loss") if loss is None]
    games = list(_unstudied(Game.objects.filter(pk__in=ids))) if ids else []
    _study(game for game in games if not game.is_live)
    return sum(game.is_live for game in games)


def to_replay(player: User) -> QuerySet[Loss]:
    """The player's mistakes that are not yet put right: the untried first, newest first."""
    losses = Loss.objects.filter(game__user=player, losing_move__isnull=False, righted_at=None)
    losses = losses.exclude(_is_live("game__deal"))
    return losses.order_by(F("tried_at").asc(nulls_first=True), "-game")


def puzzle_of(loss: Loss) -> Puzzle:
    """The very position, for its player alone."""
    moves = " ".join(map(str, _moves_before(loss)))
    fields = {"cards": loss.game.deal.cards, "moves": moves, "theme": loss.cause}
    return Puzzle.objects.get_or_create(game=loss.game, defaults=fields)[0]


def mine() -> None:
    """Offer some mistakes to the pool, which takes at most one from a deal."""
    waiting = Loss.objects.filter(~_is_live("game__deal"), mined=None).select_related("game__deal")
    for loss in waiting.order_by("game")[:MINED_PER_ROUND]:
        composed = None
        if _is_worth_mining(loss.game):
            with skip_on_crash(loss.game.deal):
                position = loss.game.deal.position.after(_moves_before(loss))
                composed = solver_pool.AHEAD.run(composing.compose, position, Random())
        if composed and not pool.has_room_for(composed):
            composed = None
        with transaction.atomic():
            is_first = Loss.objects.filter(pk=loss.pk, mined=None).update(mined=bool(composed))
            if composed and is_first:
                pool.store(composed)


def _is_worth_mining(game: Game) -> bool:
    return not (
        Loss.objects.filter(game__deal=game.deal_id, mined=True).exists()
        or Ban.objects.active().filter(user=game.user_id).exists()
        or Result.objects.filter(game=game).exclude(voided_at=None).exists()
    )


def _moves_before(loss: Loss) -> list[Move]:
    assert loss.losing_move is not None
    return moves_of(loss.game)[: loss.losing_move - 1]


def _lost() -> QuerySet[Result]:
    """A game that was left because its race was over is no loss."""
    excused = Q(race_outcome__in=(Result.RaceOutcome.WON, Result.RaceOutcome.CANCELLED))
    results = Result.objects.filter(~excused | Q(outcome=Game.Status.STUCK))
    return results.filter(rules="classic", moves__gt=0).exclude(outcome=Game.Status.WON)


def _is_live(deal: str) -> Exists:
    return Exists(visibility.live_among(Deal.objects.filter(pk=OuterRef(deal))))


def _unstudied(games: QuerySet[Game]) -> QuerySet[Any]:
    games = games.filter(~Exists(Loss.objects.filter(game=OuterRef("pk"))))
    return games.annotate(is_live=_is_live("deal")).select_related("deal").order_by("-pk")


def _study(games: Iterable[Game]) -> None:
    if losses := [_loss_of(game) for game in games]:
        try:
            with transaction.atomic():
                Loss.objects.bulk_create(losses, ignore_conflicts=True)
        except IntegrityError:
            logger.info("A game was deleted while it was studied; the others are studied again")


def _loss_of(game: Game) -> Loss:
    try:
        dealt = game.deal.position
        if judging.is_lost(dealt):
            return Loss(game=game, cause=Loss.UNWINNABLE, mined=False)
        status, moves, before = judging.judge(dealt, moves_of(game))
    except ValueError:
        logger.exception("%s cannot be replayed, and is passed over", game)
        return Loss(game=game, cause=Loss.UNREADABLE, mined=False)
    if status != "failed":
        return Loss(game=game, cause=Loss.UNFINISHED, mined=False)
    return Loss(game=game, cause=judging.theme_of(before, moves[-1]), losing_move=len(moves))
