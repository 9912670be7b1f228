"""Requests run one at a time and in turns, and those past the bounds are refused at once."""

import asyncio
import json
import threading
from contextlib import asynccontextmanager
from functools import partial

import pytest

from core.fair_queue import Asker, Bounds, NoPlace, TooMany
from core.waiting import make_way
from pyramid_site.server import pages, request_queue
from pyramid_site.server.request_queue import RequestQueue
from tests.processes import TIMEOUT_SECONDS

ANN, BEN, STRANGER = Asker("school", "Ann"), Asker("school", "Ben"), Asker("home", "Cyd")


@pytest.fixture
def queue(monkeypatch):
    """No turn ends merely because the machine is slow."""
    monkeypatch.setattr(request_queue, "LONGEST_TURN_SECONDS", TIMEOUT_SECONDS)
    return RequestQueue("test", threads=2, bounds=Bounds(3, 4, 5))


def ask(queue, asker, work, has_left=asyncio.Future):
    return asyncio.create_task(queue.run(asker, work, has_left))


@asynccontextmanager
async def taken(queue, first=lambda: None):
    let_go = threading.Event()
    running = ask(queue, ANN, lambda: (first(), let_go.wait(TIMEOUT_SECONDS)))
    await asyncio.sleep(0)
    try:
        yield
    finally:
        let_go.set()
        await running


async def test_addresses_and_players_take_turns_and_the_greedy_are_refused_first(queue):
    served, askers = [], [ANN, ANN, ANN, ANN, BEN, BEN, STRANGER, STRANGER]
    async with taken(queue):
        asked = [ask(queue, asker, partial(served.append, asker)) for asker in askers]
        await asyncio.sleep(0.01)
        refused = [(at, type(each.exception())) for at, each in enumerate(asked) if each.done()]
        assert (served, refused) == ([], [(3, TooMany), (5, TooMany), (7, NoPlace)])
    await asyncio.wait(asked)
    assert served == [ANN, STRANGER, BEN, ANN, ANN]


async def test_request_that_waits_lets_others_run_but_only_while_threads_last(queue):
    async with taken(queue, make_way):
        assert await ask(queue, BEN, lambda: "served") == "served"
        async with taken(queue, make_way):
            third = ask(queue, BEN, lambda: "served")
            await asyncio.sleep(0.05)
            assert not third.done()
        assert await third == "served"


async def test_turn_that_is_stuck_holds_nobody_up(queue, monkeypatch):
    monkeypatch.setattr(request_queue, "LONGEST_TURN_SECONDS", 0.01)
    async with taken(queue):
        assert await ask(queue, BEN, lambda: "served") == "served"


async def test_no_turn_is_lost_to_those_who_leave_time_out_fail_or_are_cancelled(
    queue, monkeypatch
):
    served = []
    async with taken(queue):
        cancelled = ask(queue, BEN, partial(served.append, "cancelled"))
        with pytest.raises(NoPlace):
            await ask(queue, BEN, partial(served.append, "left"), partial(asyncio.sleep, 0))
        cancelled.cancel()
        with monkeypatch.context() as patch, pytest.raises(NoPlace):  # noqa: PT012
            patch.setattr(request_queue, "LONGEST_WAIT_SECONDS", 0)
            await ask(queue, BEN, partial(served.append, "late"))
    with pytest.raises(ZeroDivisionError):
        await ask(queue, BEN, lambda: 1 / 0)
    await ask(queue, BEN, partial(served.append, "last"))
    assert (served, len(queue.waiting)) == (["last"], 0)


async def answer_to(path, method="GET"):
    inbox, sent = asyncio.Queue(), asyncio.Queue()
    inbox.put_nowait({"type": "http.request"})
    scope = {"method": method, "path": path, "query_string": b"", "http_version": "1.1"}
    await pages.application(scope | {"headers": [(b"accept-language", b"de")]}, inbox.get, sent.put)
    head, body = sent.get_nowait(), sent.get_nowait()
    return head["status"], dict(head["headers"]), body["body"].decode()


@pytest.mark.parametrize(
    ("bounds", "status", "code"),
    [(Bounds(0, 1, 1), 429, "rate_limited"), (Bounds(1, 1, 0), 503, "unavailable")],
)
async def test_full_queue_answers_with_no_database_and_says_to_try_again(
    monkeypatch, bounds, status, code
):
    monkeypatch.setattr(pages, "PAGES", RequestQueue("test", 1, bounds))
    answered, headers, body = await answer_to("/api/v1/games", "POST")
    assert (answered, json.loads(body)["code"], headers[b"X-Queue"]) == (status, code, b"full")
    answered, headers, body = await answer_to("/stats")
    assert (answered, headers[b"Refresh"], 'lang="de"' in body) == (status, b"3", True)
    # Asking for a form's address again would drop what was typed.
    assert b"Refresh" not in (await answer_to("/accounts/login/", "POST"))[1]
