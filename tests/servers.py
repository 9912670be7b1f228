"""A real ``pyramid serve`` on a free loopback port, and a real worker."""

import re
import sys
import threading
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import httpx
from django.db import connection

from tests.processes import TIMEOUT_SECONDS, Process, free_port

__all__ = ["ROOT", "TIMEOUT_SECONDS", "Server", "database_url", "free_port", "worker_on_call"]

ROOT = Path(__file__).parent.parent


def database_url():
    """The address of the running test's database."""
    config = connection.settings_dict
    if connection.vendor == "sqlite":
        return f"sqlite:///{config['NAME']}"
    user = f"{config['USER']}:{quote(config['PASSWORD'])}"
    return f"postgres://{user}@{config['HOST']}:{config['PORT']}/{config['NAME']}"


class Server(Process):
    def __init__(self, folder, env, command=(sys.executable, ROOT / "manage.py"), arguments=()):
        super().__init__(folder, [*command, "serve", *arguments], env)
        # The server picks its own port the first time, so parallel tests cannot clash.
        self.port = 0

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def arguments(self):
        return [*self.command, "--port", str(self.port)]

    def is_ready(self):
        if not self.port:
            found = re.search(r"http://127\.0\.0\.1:(\d+)", self.log)
            if not found:
                return False
            self.port = int(found[1])
        try:
            return httpx.get(f"{self.url}/healthz", verify=False).is_success
        except httpx.TransportError:
            return False


@contextmanager
def worker_on_call(redis, folder, env):
    """Starts a worker once a task is queued, since most tests queue none."""
    worker = Process(folder, [sys.executable, "-m", "celery", "-A", "pyramid_site", "worker"], env)
    over = threading.Event()

    def watch():
        with redis.client() as client:
            while not over.wait(0.1):
                if client.llen("celery"):
                    worker.launch()
                    return

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield
    finally:
        over.set()
        watcher.join()
        if worker.process:
            worker.kill()
            print(worker.log)
