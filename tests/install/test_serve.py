import os
import re
import socket
import subprocess
import sys

import pytest

from pyramid_site.server import network
from tests.clients import Player
from tests.servers import ROOT


def refusal(*arguments, **env):
    done = subprocess.run(
        [sys.executable, ROOT / "manage.py", "serve", *arguments],
        env=os.environ | {"DJANGO_SETTINGS_MODULE": "pyramid_site.settings"} | env,
        capture_output=True,
        text=True,
        timeout=90,
        check=False,
    )
    assert done.returncode != 0
    (line,) = done.stderr.splitlines()
    return line


def test_a_busy_port_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in refusal("--port", str(port))


@pytest.mark.parametrize("port", ["many", "70000"])
def test_a_bad_port_gets_one_line(port):
    assert port in refusal("--port", port)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://user:hunter2@127.0.0.1/site"),
        ("REDIS_URL", "redis://:hunter2@127.0.0.1:port"),
        ("PYRAMID_SITE_URL", "pyramid.example"),
        ("PYRAMID_TRUSTED_PROXIES", "some"),
        ("PYRAMID_BACKUPS_KEPT", "0"),
        ("PYRAMID_SITE_NAME", "x" * 61),
        ("PYRAMID_RATE_LIMITS", "maybe"),
    ],
)
def test_a_bad_setting_is_named_and_its_password_is_not(name, value):
    line = refusal(**{name: value})
    assert name in line
    assert "hunter2" not in line


async def test_serving_the_network_prints_the_address_that_invites_use(start_server):
    server = start_server(["--host", "0.0.0.0"])
    printed = re.search(r"http://\S+", server.log)[0]
    assert printed == f"http://{network.reachable_hosts('0.0.0.0')[0]}:{server.port}"
    # Asked over loopback, under the name that a phone would use.
    phone = Player(server.url, headers={"Host": printed.removeprefix("http://")})
    for player in (Player(server.url), phone):
        race = (await player.post("/api/v1/races")).json()
        assert race["url"] == f"{printed}/races/{race['code']}"
    stranger = Player(server.url, headers={"Host": "elsewhere.example"})
    assert (await stranger.get("/api/v1/me")).status_code == 400
