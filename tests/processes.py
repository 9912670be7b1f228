"""A real program that a test starts, kills and starts again."""

import os
import random
import socket
import subprocess
import time
from pathlib import Path

from tests import forks

TIMEOUT_SECONDS = 90
# Below the ports that systems give to outgoing connections, which could take one in a restart.
PORTS = range(10_000, 32_000)


def free_port():
    while True:
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", random.SystemRandom().choice(PORTS)))
            except OSError:
                continue
            return probe.getsockname()[1]


class Process:
    """``env`` is added to the test's own environment; a value of None takes a name out."""

    def __init__(self, folder, command, env=None, **options):
        self.folder, self.command, self.env = Path(folder), command, env or {}
        self.options = options
        self.log_path = self.folder / f"{type(self).__name__.lower()}-{id(self)}.log"
        self.process = None

    @property
    def log(self):
        return self.log_path.read_text()

    @property
    def is_running(self):
        return self.process is not None and self.process.poll() is None

    def is_ready(self):
        return True

    def arguments(self):
        return self.command

    def start(self):
        """Start, or start again, and wait until it is ready."""
        return self.launch().wait_until_ready()

    def launch(self):
        env = {name: value for name, value in (os.environ | self.env).items() if value is not None}
        env.pop("DJANGO_ALLOW_ASYNC_UNSAFE", None)
        command = self.arguments()
        with self.log_path.open("a") as log:
            if forks.can_run(command) and not self.options:
                self.process = forks.Fork(command, self.folder, env, log.name, log.name)
            else:
                self.process = subprocess.Popen(
                    command, cwd=self.folder, env=env, stdout=log, stderr=log, **self.options
                )
        return self

    def wait_until_ready(self):
        until = time.monotonic() + TIMEOUT_SECONDS
        while not self.is_ready():
            if not self.is_running or time.monotonic() > until:
                self.kill()
                raise AssertionError(f"{type(self).__name__} did not start:\n{self.log}")
            time.sleep(0.05)
        return self

    def kill(self):
        """``kill -9``."""
        self.process.kill()
        self.process.wait()

    def stop(self):
        """Ask it to stop, as a service manager would, and give its exit code."""
        self.process.terminate()
        return self.process.wait(TIMEOUT_SECONDS)
