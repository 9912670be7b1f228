"""The queue for the solver, and what happens when its processes die or hang."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psutil
import pytest
from django.db import connection

from core.hashers import PBKDF2PasswordHasher
from games import solver
from games.deals import fair_queue, pool, solver_pool
from games.deals.fair_queue import Asker, FairQueue, NoPlace
from games.engine import Move, Rules
from games.models import Deal

ANN, BEN, STRANGER = Asker("school", "Ann"), Asker("school", "Ben"), Asker("home", "Cyd")


@contextmanager
def lined_up(queue, askers):
    """They wait in this order until the block ends. Gives the order in which they are served."""
    served, calls = [], []

    def call(asker):
        with queue.place_for(asker):
            served.append(asker)

    with ThreadPoolExecutor(len(askers)) as threads, queue.place_for(ANN):
        for count, asker in enumerate(askers, 1):
            calls.append(threads.submit(call, asker))
            while len(queue) < count and not calls[-1].done():
                time.sleep(0.001)
        yield served


def test_addresses_take_turns_and_so_do_the_players_at_each():
    with lined_up(FairQueue(["place"], 60), [ANN, ANN, ANN, BEN, STRANGER, STRANGER]) as served:
        assert served == []
    assert served == [ANN, STRANGER, BEN, STRANGER, ANN, ANN]


def test_greedy_player_is_refused_and_thirty_classmates_are_not():
    pupils = [Asker("school", number) for number in range(30)]
    greedy = [ANN] * (fair_queue.MAX_WAITING_PER_PLAYER + 5)
    queue = FairQueue(["place"], 60)
    with lined_up(queue, pupils + greedy) as served:
        pass
    assert served == pupils + [ANN] * fair_queue.MAX_WAITING_PER_PLAYER


def test_wait_that_is_too_long_is_refused_and_loses_no_place():
    queue = FairQueue(["place"], 0)
    with queue.place_for(ANN), pytest.raises(NoPlace), queue.place_for(BEN):
        pass
    with queue.place_for(BEN) as place:
        assert (place, len(queue)) == ("place", 0)


def test_process_that_is_killed_crashes_or_freezes_is_replaced(monkeypatch):
    solvers = solver_pool.SolverPool(processes=1, niceness=0, timeout=60)
    os.kill(solvers.run(os.getpid), signal.SIGKILL)
    with pytest.raises(ZeroDivisionError):
        solvers.run(divmod, 1, 0)
    with pytest.raises(solver_pool.Crashed):
        solvers.run(os._exit, 1)

    frozen = psutil.Process(solvers.run(os.getpid))
    frozen.suspend()
    with monkeypatch.context() as patch:
        patch.setattr(solvers, "_timeout", 0.1)
        with pytest.raises(solver_pool.TimedOut):
            solvers.run(os.getpid)
    assert not frozen.is_running()
    assert solvers.run(abs, -1) == 1


@pytest.mark.parametrize(
    "outcome",
    [
        solver_pool.Crashed(),
        solver_pool.TimedOut(),
        IndexError(),
        solver.Solution("winnable", (Move.parse("draw"),)),
    ],
    ids=["crash", "hang", "exception", "false line"],
)
def test_deal_that_breaks_the_solver_is_logged_and_passed_over(db, monkeypatch, caplog, outcome):
    bad, good = (pool.plain_deal(Rules.parse("one-pass")) for _ in range(2))

    def run(work, position, **_):
        if position != bad.position:
            return solver.Solution("unwinnable")
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    monkeypatch.setattr(solver_pool.AHEAD, "run", run)
    assert [pool.search_next() for _ in range(3)] == [True, True, False]
    verdicts = dict(Deal.objects.values_list("pk", "verdict"))
    assert verdicts == {bad.pk: "unknown", good.pk: "unwinnable"}
    assert f"deal {bad.pk}, which is passed over" in caplog.text


def test_no_pooled_connection_is_held_through_a_search_or_a_password(transactional_db):
    if connection.vendor == "sqlite":
        pytest.skip("SQLite's connections are not pooled.")
    for wait in (
        lambda: solver_pool.AWAITED.run(abs, 1),
        lambda: PBKDF2PasswordHasher().encode("password", "salt", 1),
    ):
        connection.ensure_connection()
        wait()
        assert connection.connection is None
