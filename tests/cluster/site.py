"""The whole public site, as real processes."""

import asyncio
import copy
import secrets
import socket
import time

import httpx
import psycopg
from prometheus_client.parser import text_string_to_metric_families

from tests.clients import Player
from tests.cluster import compose
from tests.processes import TIMEOUT_SECONDS, free_port
from tests.programs import missing

# Like containers, the web processes have an address each and the same port.
HOSTS = ("127.0.0.2", "127.0.0.3")


class Web(compose.Container):
    @property
    def url(self):
        return f"http://{self.places['0.0.0.0']}:{self.places['8000']}"

    def is_ready(self):
        # Asked first from here, since the container's own check starts a Python each time.
        try:
            return self.health()[0] == 200
        except httpx.TransportError:
            return False

    def health(self):
        response = httpx.get(f"{self.url}/healthz", timeout=TIMEOUT_SECONDS, verify=False)
        return response.status_code, response.json()

    def metric(self, name, **labels):
        url = f"http://{self.env['PYRAMID_METRICS_ADDRESS']}/metrics"
        page = httpx.get(url, timeout=TIMEOUT_SECONDS, verify=False).text
        for family in text_string_to_metric_families(page):
            for sample in family.samples:
                if (sample.name, sample.labels) == (name, labels):
                    return sample.value
        return None


class Site:
    def __init__(self, folder, postgres, redis):
        _require_loopback_addresses()
        self.folder, self.postgres, self.redis = folder, postgres, redis
        self.database_url = postgres.create_database("pyramid")
        self.origin = f"https://{HOSTS[0]}:{free_port()}"
        self.dot_env = {
            "POSTGRES_PASSWORD": secrets.token_hex(16),
            "SECRET_KEY": secrets.token_urlsafe(50),
            "PYRAMID_SITE_URL": self.origin,
        }
        self.services = compose.services(self.dot_env)
        self.places = {
            "postgres:5432": f"127.0.0.1:{postgres.port}",
            "redis:6379": f"127.0.0.1:{redis.port}",
            "5432": postgres.port,
            "6379": redis.port,
            "8000": free_port(),
            "9464": free_port(),
            "0.0.0.0": HOSTS[0],
            "/data": folder,
        }
        self.migrate, self.worker, self.beat = (
            compose.Container(self.services[name], folder, self.places, **self._own_folder())
            for name in ("migrate", "worker", "beat")
        )
        # The second has no rate limits, so that a client can go as far as filling its buffers.
        self.webs = [self.web(HOSTS[0]), self.web(HOSTS[1], PYRAMID_RATE_LIMITS="off")]
        self.processes = [*self.webs, self.worker, self.beat]

    def web(self, host, ports=None, **env):
        places = self.places | {"0.0.0.0": host, "127.0.0.1": host} | (ports or {})
        return Web(self.services["web"], self.folder, places, **self._own_folder() | env)

    def spare_web(self, **env):
        """One that is no part of the site, and that the caller must stop."""
        return self.web(HOSTS[0], {"8000": free_port(), "9464": free_port()}, **env)

    def start(self):
        """Start whatever is not running."""
        for group in ([self.postgres, self.redis], self.processes):
            for process in [each.launch() for each in group if not each.is_running]:
                process.wait_until_ready()

    def kill(self):
        for process in self.processes:
            if process.is_running:
                process.kill()

    def player(self, url):
        """A visitor whose requests look as the proxy would pass them on."""
        return Visitor(url, self.origin)

    def sql(self, statement, *values):
        with psycopg.connect(self.database_url, autocommit=True) as database:
            cursor = database.execute(statement, values or None)
            return None if cursor.description is None else cursor.fetchall()

    def _own_folder(self):
        return {"PYRAMID_DATA_DIR": str(self.folder)}


class Visitor(Player):
    def __init__(self, url, origin):
        super().__init__(url, headers={"Referer": f"{origin}/"})
        self.origin = origin

    async def request(self, method, path, url=None, **options):
        # The same cookie jar, with a header that the websocket library would send twice.
        named = copy.copy(self)
        named.headers = self.headers | {"Host": self.origin.removeprefix("https://")}
        return await Player.request(named, method, path, url, **options)

    async def connect(self, path, url=None):
        return await super().connect(path, url, origin=self.origin)


async def until(holds, patience=TIMEOUT_SECONDS):
    """Wait for a condition that may block, while the bots play on."""
    deadline = time.monotonic() + patience
    while not await asyncio.to_thread(holds):
        assert time.monotonic() < deadline, "It never came true."
        await asyncio.sleep(0.1)


def _require_loopback_addresses():
    try:
        for host in HOSTS:
            socket.create_server((host, 0)).close()
    except OSError:
        missing(f"Add {' and '.join(HOSTS)} to the loopback interface.")
