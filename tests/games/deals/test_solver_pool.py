"""The queue for the solver, and what happens when its processes die or hang."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psutil
import pytest
from django.db import connection

from core.fair_queue import Asker, NoPlace
from core.limits import Limit
from core.refusals import Refusal
from games import solver
from games.deals import pool, solver_pool
from games.deals.places import Places
from games.engine import Move, Position, Rules, shuffle
from games.models import Deal
from games.solver import allowance
from tests.games.deals.work import work_until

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
            while len(queue.waiting) < count and not calls[-1].done():
                time.sleep(0.001)
        yield served


def test_addresses_take_turns_and_so_do_the_players_at_each():
    with lined_up(
        Places(["place"], solver_pool.SHORT_WAITING, 60), [ANN, ANN, ANN, BEN, STRANGER, STRANGER]
    ) as served:
        assert served == []
    assert served == [ANN, STRANGER, BEN, STRANGER, ANN, ANN]


def test_greedy_player_is_refused_and_thirty_classmates_are_not():
    pupils = [Asker("school", number) for number in range(30)]
    greedy = [ANN] * (solver_pool.SHORT_WAITING.per_player + 5)
    queue = Places(["place"], solver_pool.SHORT_WAITING, 60)
    with lined_up(queue, pupils + greedy) as served:
        pass
    assert served == pupils + [ANN] * solver_pool.SHORT_WAITING.per_player


def test_wait_that_is_too_long_is_refused_and_loses_no_place():
    queue = Places(["place"], solver_pool.SHORT_WAITING, 0)
    with queue.place_for(ANN), pytest.raises(NoPlace), queue.place_for(BEN):
        pass
    with queue.place_for(BEN) as place:
        assert (place, len(queue.waiting)) == ("place", 0)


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


def test_no_pooled_connection_is_held_through_a_search(transactional_db):
    if connection.vendor == "sqlite":
        pytest.skip("SQLite's connections are not pooled.")
    connection.ensure_connection()
    solver_pool.AWAITED.run(abs, 1)
    assert connection.connection is None


def test_search_that_is_cut_short_gives_no_answer_rather_than_a_worse_one(monkeypatch):
    monkeypatch.setattr(allowance, "BRIEF_STATES", 1)
    monkeypatch.setattr(allowance, "BRIEF_SECONDS", 60)
    deals = (Position.deal(shuffle(f"{number:064x}"), Rules()) for number in range(20))
    dealt = next(each for each in deals if solver.solve(each).moves)
    assert allowance.briefly(lambda: solver.solve(dealt)).moves
    with pytest.raises(allowance.TooLong):
        allowance.briefly(lambda: solver.solve(dealt, shortest=True))
    assert solver.solve(dealt, shortest=True).shortest


def test_long_work_holds_up_no_short_work_and_is_charged_by_its_cpu(tmp_path, monkeypatch):
    long = solver_pool.SolverPool(1, 0, 60)
    solvers, done = solver_pool.AwaitedPool(1, 0, 60, long), tmp_path / "done"
    monkeypatch.setattr(solver_pool, "_asker", lambda: ANN)
    monkeypatch.setattr(solver_pool, "SECONDS", Limit("test", 1, 10**9, "Spent"))
    with ThreadPoolExecutor(1) as threads:
        working = threads.submit(solvers.run, work_until, done)
        while not done.with_name("long").exists():
            time.sleep(0.01)
        assert solvers.run(abs, -1) == 1
        done.touch()
        assert working.result() != solvers.run(os.getpid)
    done.unlink()
    with pytest.raises(Refusal, match="Spent"):
        solvers.run(work_until, done)
    assert solvers.run(abs, -1) == 1
