"""One child process that runs functions, and is replaced when it dies or hangs.

The child imports this module, so it uses no Django.
"""

import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TypeVar

T = TypeVar("T")


class SolverProcess:
    """For one thread at a time. ``concurrent.futures`` cannot stop a call that hangs."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self.cpu_seconds = 0.0
        """What its last call took."""
        self._child: tuple[BaseProcess, Connection] | None = None

    def call(self, work: Callable[[], T], timeout: float) -> T:
        """Raises what ``work`` does, or ``TimeoutError``, or ``ChildProcessError`` if it died."""
        child, pipe = self._child = self._child or self._start()
        try:
            pipe.send(work)
            answer = pipe.recv() if pipe.poll(timeout) else None
        except (EOFError, OSError):
            self._discard(child, pipe)
            raise ChildProcessError(f"The solver died with status {child.exitcode}.") from None
        if answer is None:
            self._discard(child, pipe)
            raise TimeoutError(f"The solver gave no answer in {timeout} seconds.")
        result: T
        result, fault, self.cpu_seconds = answer
        if fault:
            raise fault
        return result

    def _start(self) -> tuple[BaseProcess, Connection]:
        spawn = multiprocessing.get_context("spawn")
        ours, theirs = spawn.Pipe()
        child = spawn.Process(target=_serve, args=(theirs, self._niceness), daemon=True)
        with theirs:
            child.start()
        return child, ours

    def _discard(self, child: BaseProcess, pipe: Connection) -> None:
        self._child = None
        child.kill()
        child.join()
        pipe.close()


def _serve(pipe: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    while True:
        try:
            work = pipe.recv()
        except (EOFError, OSError):
            return
        began = time.process_time()
        try:
            pipe.send((work(), None, time.process_time() - began))
        except Exception as fault:
            fault.add_note(traceback.format_exc())
            pipe.send((None, fault, time.process_time() - began))


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
