"""Runs the solver in child processes.

Compiling holds the GIL and a search takes much memory, so neither happens in a
process that relays moves. Work that a player waits for never queues behind work done ahead.
"""

import logging
import multiprocessing
import threading
from collections.abc import Callable
from contextvars import ContextVar
from functools import partial
from typing import ParamSpec, TypeVar

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from core.addresses import client_address
from core.database import release_connection
from core.limits import too_many
from core.refusals import Refusal, unavailable
from games.deals.fair_queue import Asker, FairQueue, NoPlace
from games.deals.solver_process import SolverProcess

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
Respond = Callable[[HttpRequest], HttpResponse]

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
    def __init__(self, processes: int, niceness: int, timeout: float) -> None:
        """``timeout`` bounds the wait for a process, and then the work."""
        self._timeout = timeout
        self._queue = FairQueue([SolverProcess(niceness) for _n in range(processes)], timeout)

    def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Call a function that needs no Django, and wait for its result."""
        release_connection()
        try:
            with self._queue.place_for(_asker()) as process:
                return self._call(process, partial(work, *args, **kwargs))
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
    browser = request.session.session_key or request.META.get("CSRF_COOKIE")
    return Asker(client_address(request), browser or threading.get_ident())


def stop() -> None:
    """End all solver work now, so that this process can exit without waiting for it."""
    _stopping.set()
    for child in multiprocessing.active_children():
        child.kill()


# Both allow for the compile that the first search of a new installation waits for.
AWAITED = SolverPool(processes=2, niceness=5, timeout=60)
AHEAD = SolverPool(processes=1, niceness=15, timeout=600)
