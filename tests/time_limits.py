"""Ends a set-up, test or teardown that hangs, and fails the test by name.

pytest-timeout and pytest's own ``faulthandler_timeout`` both stop their clock at a test's first
failure, which leaves its teardown with no limit.
"""

import asyncio
import faulthandler
import os
import signal
from contextlib import contextmanager, suppress

import pytest

_STDERR = pytest.StashKey[int]()


def pytest_addoption(parser):
    parser.addini("time_limit", "Seconds for each set-up, test and teardown", "float", 300)


def pytest_configure(config):
    config.stash[_STDERR] = os.dup(2)  # During a test it is captured.


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item):
    with _limited(item, "set-up"):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    with _limited(item, "test"):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item):
    with _limited(item, "teardown"):
        return (yield)


def pytest_enter_pdb():
    _stop_clocks()


@contextmanager
def _limited(item, phase):
    seconds = item.config.getini("time_limit")

    def fail(*_):
        # An event loop's traceback does not say what was being awaited.
        with suppress(RuntimeError):
            for task in asyncio.all_tasks():
                task.print_stack()
        pytest.fail(f"{item.nodeid}: the {phase} took over {seconds:g} s")

    signal.signal(signal.SIGALRM, fail)
    # It repeats, since the next fixture to be torn down may hang too.
    signal.setitimer(signal.ITIMER_REAL, seconds, seconds)
    # Compiled code heeds no signal. This ends the process, and xdist names its test.
    faulthandler.dump_traceback_later(2 * seconds + 10, exit=True, file=item.config.stash[_STDERR])
    try:
        yield
    finally:
        _stop_clocks()


def _stop_clocks():
    signal.setitimer(signal.ITIMER_REAL, 0)
    faulthandler.cancel_dump_traceback_later()
