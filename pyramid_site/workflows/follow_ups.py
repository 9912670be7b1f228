"""Work that follows a commit, so that it can neither hold up a move nor lose one.

What is owed is stored by the transaction that calls for it. Each step takes an id, keeps its own
transactions short, and is safe to repeat: one that fails or is cut short is tried again.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import timedelta

from django.conf import settings
from django.db import connection, transaction
from django.db.models import F
from django.utils import timezone

from core import database, sql
from core.refusals import Refusal
from core.waiting import after_moves, make_way
from games.audit import Finding
from games.puzzles import lifecycle as puzzles
from games.races import commands
from leaderboard import summaries
from leaderboard.ratings import proving, refunds
from moderation import flags, win_trading
from pyramid_site.workflows.models import FollowUp
from social.inbox import notices

logger = logging.getLogger(__name__)

Step = Callable[[int], object]

# These names are stored, so they outlast an upgrade.
STEPS: dict[str, Step] = {
    "flag_win": flags.check_win,
    "flag_fewest_moves": flags.check_earlier_wins,
    "flag_trading": win_trading.check,
    "flag_feeding": win_trading.check_feeding,
    "tell_challenger": notices.tell_challenger,
    "rebuild_summaries": summaries.rebuild,
    "refund_ratings": refunds.reconcile,
    "review_rating": proving.review,
    "refund_puzzles": puzzles.follow_bans,
    "recount_series": commands.recount_series,
}
_NAMES = {step: name for name, step in STEPS.items()}
BATCH_SIZE = 20
# Under load this lets a batch gather, which costs two commits however large it is.
GATHER_SECONDS = 0.02
LONGEST_RETRY_SECONDS = 600
FAILURES_TO_REPORT = 3

_wanted = threading.Event()
_thread: threading.Thread | None = None


def after_commit(work: Mapping[Step, Iterable[int]], wait: bool = False) -> None:
    """Owe each step for each of its ids.

    A web process leaves them to its thread, unless the caller will ``wait`` to show their effect.
    """
    is_ours = wait or _thread is None
    due_at = timezone.now() + timedelta(seconds=settings.LEASE_SECONDS if is_ours else 0)
    owed = [
        FollowUp(step=_NAMES[step], subject=subject, due_at=due_at)
        for step, subjects in work.items()
        for subject in sorted(set(subjects))
    ]
    if owed:
        sql.insert(owed)
        transaction.on_commit(lambda: _run(owed) if is_ours else _wanted.set(), robust=True)


def start() -> None:
    """Have a thread of this process do what any process owes."""
    global _thread
    _thread = threading.Thread(target=_keep_running, name="follow-ups", daemon=True)
    _thread.start()


def run_due() -> None:
    while (due := FollowUp.objects.filter(due_at__lte=timezone.now())).exists():
        with transaction.atomic():
            free = due.order_by("due_at", "pk").select_for_update(skip_locked=True)
            if not (batch := list(free[:BATCH_SIZE])):
                return
            _put_off(batch, settings.LEASE_SECONDS)
        _run(batch)


def is_owed(*user_ids: int | None) -> bool:
    """Whether these players' summaries or ratings have yet to be brought up to date."""
    steps = (_NAMES[summaries.rebuild], _NAMES[refunds.reconcile])
    return FollowUp.objects.filter(step__in=steps, subject__in=[*filter(None, user_ids)]).exists()


def audit() -> Iterator[Finding]:
    for each in FollowUp.objects.filter(failures__gte=FAILURES_TO_REPORT).order_by("pk"):
        yield str(each), [f"it has failed {each.failures} times, and the log says why"]


def _keep_running() -> None:
    while True:
        _wanted.clear()
        try:
            after_moves(run_due)
        except database.OUTAGES as fault:
            database.report_outage(fault)
            connection.close()
        except Exception:
            logger.exception("Follow-ups could not be run")
        make_way()
        _wanted.wait(settings.SWEEP_SECONDS)
        time.sleep(GATHER_SECONDS)


def _run(batch: list[FollowUp]) -> None:
    done = []
    for each in batch:
        try:
            STEPS[each.step](each.subject)
        except database.OUTAGES:
            raise
        except Exception as fault:
            if not isinstance(fault, Refusal):  # Such as of a guest who has just logged in.
                logger.exception("%s failed, and will be tried again", each)
            _put_off([each], min(2**each.failures, LONGEST_RETRY_SECONDS), failed=True)
        else:
            done.append(each.pk)
    FollowUp.objects.filter(pk__in=done).delete()


def _put_off(batch: list[FollowUp], seconds: float, failed: bool = False) -> None:
    FollowUp.objects.filter(pk__in=[each.pk for each in batch]).update(
        due_at=timezone.now() + timedelta(seconds=seconds), failures=F("failures") + int(failed)
    )
