"""Starts ``pyramid`` and ``celery`` as real processes, without importing their libraries anew.

``PYTEST_FORKS=0`` starts each from scratch instead.
"""

import atexit
import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from functools import cache
from pathlib import Path

HERE = Path(__file__).parent
PROGRAMS = ([sys.executable, str(HERE.parent / "manage.py")], [sys.executable, "-m", "celery"])
# macOS's own libraries do not survive a fork.
ENABLED = sys.platform == "linux" and os.environ.get("PYTEST_FORKS") != "0"

_asking = threading.Lock()


def can_run(command):
    words = list(map(str, command))
    return ENABLED and any(words[: len(program)] == program for program in PROGRAMS)


class Fork:
    """As much of ``subprocess.Popen`` as the tests use. Output is added to the files named."""

    def __init__(self, command, cwd, env, stdout, stderr):
        self.args, self.returncode = list(map(str, command)), None
        self.pid = _ask(
            arguments=self.args[1:],
            folder=str(cwd or Path.cwd()),
            env={name: os.fspath(value) for name, value in env.items()},
            stdout=str(stdout),
            stderr=str(stderr),
        )
        self._polling = threading.Lock()

    def poll(self):
        with self._polling:
            if self.returncode is None:
                self.returncode = _ask(poll=self.pid)
        return self.returncode

    def wait(self, timeout=None):
        began = time.monotonic()
        while self.poll() is None:
            if timeout is not None and time.monotonic() - began > timeout:
                raise subprocess.TimeoutExpired(self.args, timeout)
            time.sleep(0.01)
        return self.returncode

    def send_signal(self, number):
        # Only a poll frees the id, so until then it cannot be another process's.
        with self._polling:
            if self.returncode is None:
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def run(command, cwd, env, timeout):
    """As ``subprocess.run``, with the output captured as text."""
    if not can_run(command):
        return subprocess.run(
            command, cwd=cwd, env=env, capture_output=True, text=True, timeout=timeout
        )
    with tempfile.TemporaryDirectory() as folder:
        outputs = Path(folder, "stdout"), Path(folder, "stderr")
        fork = Fork(command, cwd, env, *outputs)
        try:
            code = fork.wait(timeout)
        finally:
            fork.kill()
        return subprocess.CompletedProcess(command, code, *map(Path.read_text, outputs))


def _ask(**question):
    with _asking:
        server = _fork_server()
        print(json.dumps(question), file=server.stdin, flush=True)
        return json.loads(server.stdout.readline())


@cache
def _fork_server():
    # With no way to the project or its settings, a library that wants them fails at once.
    unset = ("DJANGO_SETTINGS_MODULE", "PYTHONPATH")
    server = subprocess.Popen(
        [sys.executable, "-P", HERE / "fork_server.py"],
        env={name: value for name, value in os.environ.items() if name not in unset},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    atexit.register(server.communicate)
    return server
