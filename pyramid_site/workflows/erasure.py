"""Erases a closed account's history, in batches that hold up nobody's move."""

import time
from typing import Any

from celery import shared_task
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User
from accounts.names import DELETED_PREFIX
from games.players import deletion
from games.practice.models import UndoCount, UndoGame
from games.puzzles.models import Attempt, Loss, Puzzle
from leaderboard.ratings.models import RatingChange

ROWS_PER_BATCH = 100
PAUSE_SECONDS = 0.05


def erase_batch(account_id: int) -> bool:
    """True if more is left."""
    is_more = False
    for rows in _rows_of(account_id):
        ids = list(rows.values_list("pk", flat=True)[: ROWS_PER_BATCH + 1])
        is_more |= len(ids) > ROWS_PER_BATCH
        with transaction.atomic():
            rows.model.objects.filter(pk__in=ids).delete()
    return deletion.erase_games(account_id) or is_more


@shared_task
def erase_closed_accounts() -> None:
    closed = User.objects.filter(is_active=False, username__startswith=DELETED_PREFIX)
    left = [*_rows_of(OuterRef("pk")), deletion.erasable().filter(user=OuterRef("pk"))]
    unfinished = closed.filter(Q(*map(Exists, left), _connector=Q.OR))
    for account_id in list(unfinished.values_list("pk", flat=True)):
        while erase_batch(account_id):
            time.sleep(PAUSE_SECONDS)


def _rows_of(account: Any) -> list[QuerySet[Any]]:
    """Races outlast the account, so their mistakes are deleted by name."""
    return [
        RatingChange.objects.filter(user=account),
        Attempt.objects.filter(user=account),
        Puzzle.objects.filter(game__user=account),
        Loss.objects.filter(game__user=account),
        UndoGame.objects.filter(user=account),
        UndoCount.objects.filter(user=account),
    ]
