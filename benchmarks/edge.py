"""A site as production serves it: behind Caddy, over TLS and HTTP/2, with the bytes counted."""

import asyncio
import base64
import hashlib
import subprocess
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from benchmarks.sites import Site
from tests.processes import free_port
from tests.servers import ROOT

# deploy/Caddyfile, for one web process on loopback.
CADDYFILE = """{{
    admin off
    auto_https off
    servers {{
        protocols h1 h2
    }}
}}
https://:{port} {{
    bind 127.0.0.1
    tls cert.pem key.pem
    encode zstd gzip
    reverse_proxy {web}
}}
"""


@dataclass
class Edge:
    url: str
    folder: Path
    key_pin: str
    """Chromium caches nothing from a certificate that it doubts, so it is told to trust this."""
    bytes_sent: int = 0


@asynccontextmanager
async def served(checkout: Path = ROOT) -> AsyncIterator[Edge]:
    outer, inner = free_port(), free_port()
    url = f"https://127.0.0.1:{outer}"
    with Site(checkout, PYRAMID_SITE_URL=url, PYRAMID_TRUSTED_PROXIES="1") as site:
        web = site.start()
        edge = Edge(url, site.folder, _make_certificate(site.folder))
        (site.folder / "Caddyfile").write_text(CADDYFILE.format(port=inner, web=web.url))
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(site.folder))
        command = ["env", *map("=".join, homes.items()), "caddy", "run"]
        caddy = await asyncio.create_subprocess_exec(
            *command, cwd=site.folder, stderr=subprocess.PIPE
        )
        try:
            assert caddy.stderr
            await caddy.stderr.readuntil(b"serving initial configuration")
            relay = await _count_bytes(edge, outer, inner)
            yield edge
            relay.close()
        finally:
            caddy.kill()
            await caddy.wait()


def _make_certificate(folder: Path) -> str:
    def openssl(arguments: str) -> bytes:
        command = ["openssl", *arguments.split()]
        return subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout

    openssl("ecparam -genkey -name prime256v1 -out key.pem")
    names = "-subj /CN=pyramid -addext subjectAltName=IP:127.0.0.1"
    openssl(f"req -x509 -key key.pem {names} -out cert.pem")
    public_key = openssl("pkey -in key.pem -pubout -outform der")
    return base64.b64encode(hashlib.sha256(public_key).digest()).decode()


async def _count_bytes(edge: Edge, outer: int, inner: int) -> asyncio.Server:
    """A relay, since a page's own timings leave out sockets and a service worker's requests."""

    async def carry(source: asyncio.StreamReader, sink: asyncio.StreamWriter, counts: bool) -> None:
        with suppress(ConnectionError):
            while data := await source.read(65536):
                edge.bytes_sent += counts * len(data)
                sink.write(data)
        sink.close()

    async def connect(asked: asyncio.StreamReader, answer: asyncio.StreamWriter) -> None:
        answered, ask = await asyncio.open_connection("127.0.0.1", inner)
        await asyncio.gather(carry(asked, ask, False), carry(answered, answer, True))

    return await asyncio.start_server(connect, "127.0.0.1", outer)
