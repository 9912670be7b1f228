"""Work for a solver's process, which imports this and so no Django."""

import os
import time

from games.solver import allowance


def work_until(done):
    """Leaves a file beside ``done`` once it has run for longer than brief work may."""
    began = time.thread_time()
    while not done.exists():
        allowance.check()
        if time.thread_time() - began > 1.5 * allowance.BRIEF_SECONDS:
            done.with_name("long").touch()
            time.sleep(0.01)
    return os.getpid()
