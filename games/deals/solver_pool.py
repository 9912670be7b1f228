"""Runs the solver in child processes.

Compiling holds the GIL and a search takes much memory, so neither happens in a
process that relays moves. Work that a player waits for never queues behind work done ahead, and
short work never behind long.
"""

import logging
import math
import multiprocessing
import os
import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from typing import ParamSpec, TypeVar

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from core.addresses import address_key, client_address
from core.fair_queue import Asker, Bounds, NoPlace
from core.limits import MINUTE, Limit, too_many
from core.refusals import Refusal, unavailable
from core.waiting import make_way
from games.deals.places import Places
from games.deals.solver_process import SolverProcess
from games.solver import allowance

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
Respond = Callable[[HttpRequest], HttpResponse]

_SPENT = _("That is a lot of hard deals to work out. Try again in a few minutes.")
# Of the CPU, in long work.
SECONDS = Limit("solver-seconds", 120, 10 * MINUTE, _SPENT)
SECONDS_PER_ADDRESS = Limit("address-solver-seconds", 300, 10 * MINUTE, _SPENT)
# Each request that waits has a thread, so together these stay under the threads for pages.
SHORT_WAITING, LONG_WAITING = Bounds(8, 60, 70), Bounds(8, 40, 45)

_stopping = threading.Event()
_request: ContextVar[HttpRequest | None] = ContextVar("request", default=None)


class Failure(Refusal):
    def __init__(self) -> None:
        super().__init__("unavailable", _("We could not work that out. Try again."), 503, 1)


class Crashed(Failure):
    """The same work killed two processes running, so the work is to blame."""


class TimedOut(Failure):
    pass


class SolverPool:
    def __init__(
        self, processes: int, niceness: int, timeout: float, waiting: Bounds = SHORT_WAITING
    ) -> None:
        """``timeout`` bounds the wait for a process, and then the work."""
        self._timeout = timeout
        self._places = Places(
            [SolverProcess(niceness) for _n in range(processes)], waiting, timeout
        )

    def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call a function that needs no Django, and wait for its result."""
        with self._process_for(_asker()) as process:
            return self._call(process, partial(work, *args, **kwargs))

    @contextmanager
    def _process_for(self, asker: Asker) -> Iterator[SolverProcess]:
        make_way()
        try:
            with self._places.place_for(asker) as process:
                yield process
        except NoPlace:
            raise too_many(_("We are busy with other deals. Try again in a moment."), 5) from None

    def _call(self, process: SolverProcess, work: Callable[[], T], is_retry: bool = False) -> T:
        if _stopping.is_set():
            raise unavailable()
        try:
            return process.call(work, self._timeout)
        except TimeoutError as fault:
            logger.error("%s", fault)
            raise TimedOut from None
        except ChildProcessError as fault:
            logger.error("%s", fault)
            if is_retry and not _stopping.is_set():
                raise Crashed from None
        return self._call(process, work, is_retry=True)


class AwaitedPool(SolverPool):
    """Tries work briefly, and runs what proves long again in other processes, at a charge."""

    def __init__(self, processes: int, niceness: int, timeout: float, long: SolverPool) -> None:
        super().__init__(processes, niceness, timeout)
        self._long = long

    def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        whole, asker = partial(work, *args, **kwargs), _asker()
        with suppress(allowance.TooLong), self._process_for(asker) as process:
            return self._call(process, partial(allowance.briefly, whole))
        charged = (
            {SECONDS_PER_ADDRESS: asker.address, SECONDS: asker.player} if asker.address else {}
        )
        with self._long._process_for(asker) as process:
            for limit, who in charged.items():
                limit.check(who)
            try:
                return self._call(process, whole)
            finally:
                for limit, who in charged.items():
                    limit.charge(who, math.ceil(process.cpu_seconds))


def asker_middleware(respond: Respond) -> Respond:
    """Lets the queue see whose request it is, however deep the call."""

    def remember(request: HttpRequest) -> HttpResponse:
        token = _request.set(request)
        try:
            return respond(request)
        finally:
            _request.reset(token)

    return remember


def _asker() -> Asker:
    """Work for no request, such as reviews, takes its turns as one more address."""
    request = _request.get()
    if request is None:
        return Asker("", threading.get_ident())
    # A visitor can practise with no session. Made-up cookies gain only within their own address.
    # It is hashed as that is, since counters are named by it.
    browser = request.session.session_key or request.META.get("CSRF_COOKIE")
    return Asker(client_address(request), address_key(browser or secrets.token_hex(8)))


def stop() -> None:
    """End all solver work now, so that this process can exit without waiting for it."""
    _stopping.set()
    for child in multiprocessing.active_children():
        child.kill()


# The timeouts allow for the compile that the first search of a new installation waits for.
_LONG = SolverPool(max(1, (os.cpu_count() or 1) // 4), 10, timeout=60, waiting=LONG_WAITING)
AWAITED = AwaitedPool(processes=2, niceness=5, timeout=60, long=_LONG)
AHEAD = SolverPool(processes=1, niceness=15, timeout=600)
