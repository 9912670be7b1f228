"""Starts the servers that are measured, on loopback, and reads their CPU and memory."""

import socket
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil

from tests.processes import Process
from tests.servers import ROOT, Server
from tests.services import PostgreSQL, Redis, running


class Web(NamedTuple):
    """One web process, without its solver processes."""

    url: str
    process: psutil.Process

    def cpu_ms(self) -> float:
        # Linux's clock of a process's CPU time. What psutil reads ticks only every 10 ms.
        return 1000 * time.clock_gettime(~self.process.pid << 3 | 2)

    def memory_kb(self) -> float:
        return float(self.process.memory_info().rss) / 1000


class Site(ExitStack):
    """A checkout's new, empty site with the real settings, its worker and its beat."""

    def __init__(self, checkout: Path = ROOT, *, with_services: bool = False, **env: str) -> None:
        super().__init__()
        own_python = checkout / ".venv" / "bin" / "python"
        self._python = own_python if own_python.exists() else sys.executable
        self._checkout, self.with_services = checkout, with_services
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="pyramid-")))
        self._services: list[psutil.Process] = []
        self.env: dict[str, str | None] = {
            "PYRAMID_DATA_DIR": str(self.folder),
            "PYRAMID_RATE_LIMITS": "off",
            "PYRAMID_HOLD_RESULTS": "off",
            "NUMBA_CACHE_DIR": str(ROOT / ".cache" / "numba"),
            "PYTHONPATH": str(checkout),
            **dict.fromkeys(["PYRAMID_SITE_URL", "DATABASE_URL", "REDIS_URL"]),
            **env,
        }

    def start(self, *, as_installed: bool = False) -> Web:
        """``as_installed`` leaves the limits on and the solver still to be compiled."""
        if as_installed:
            self.env |= dict.fromkeys(["PYRAMID_RATE_LIMITS", "NUMBA_CACHE_DIR"])
        else:
            self._run("-c", "import games.solver; games.solver.warm_up()")
        if self.with_services:
            database = self.enter_context(running(PostgreSQL, durable=True))
            redis = self.enter_context(running(Redis))
            self._services = [psutil.Process(each.process.pid) for each in (database, redis)]
            self.env |= {"DATABASE_URL": database.url(), "REDIS_URL": redis.url}
            self._run(self._checkout / "manage.py", "migrate")
            for role in ("worker", "beat"):
                celery = [self._python, "-m", "celery", "-A", "pyramid_site", role]
                _keep(self, Process(self.folder, celery, self.env))
        return self.add_web_process()

    def add_web_process(self) -> Web:
        server = Server(self.folder, self.env, (self._python, self._checkout / "manage.py"))
        process = _keep(self, server)
        return Web(server.url, process)

    def shell(self, script: str) -> None:
        """Run Python in the checkout's Django, on the site's database."""
        self._run(self._checkout / "manage.py", "shell", "--command", script)

    def services_cpu_ms(self) -> float:
        total = 0.0
        for service in self._services:
            total += sum(service.cpu_times()[:4])
            for child in service.children():
                with suppress(psutil.NoSuchProcess):
                    total += sum(child.cpu_times()[:2])
        return 1000 * total

    def _run(self, *arguments: object) -> None:
        step = Process(self.folder, [self._python, *arguments], self.env).launch()
        if step.process.wait():
            sys.exit(step.log)


@contextmanager
def echo() -> Iterator[Web]:
    # Listening before Daphne starts, so that an early client waits for it.
    with ExitStack() as stack, socket.create_server(("127.0.0.1", 0)) as listener:
        folder, fd = stack.enter_context(tempfile.TemporaryDirectory()), listener.fileno()
        daphne = [sys.executable, "-m", "daphne", "-v", "0", "--fd", str(fd)]
        command = [*daphne, "benchmarks.load.echo:application"]
        server = Process(folder, command, {"PYTHONPATH": str(ROOT)}, pass_fds=[fd])
        listener.setblocking(False)
        yield Web(f"http://127.0.0.1:{listener.getsockname()[1]}", _keep(stack, server))


def _keep(stack: ExitStack, process: Any) -> psutil.Process:
    def end() -> None:
        if "Traceback" in process.log:
            print(process.log, file=sys.stderr)
        process.kill()

    process.start()
    stack.callback(end)
    return psutil.Process(process.process.pid)
