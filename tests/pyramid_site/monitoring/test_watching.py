"""Health and metrics of one server. tests/cluster takes its services away."""

import socket
import subprocess
import sys

import httpx
import psutil
import pytest
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from pyramid_site import environment
from tests.clients import Player
from tests.servers import ROOT, database_url, free_port


def test_health_is_good_and_only_the_site_is_served_by_default(server):
    redis = "up" if settings.REDIS_URL else "unused"
    health = httpx.get(f"{server.url}/healthz").json()
    assert health == {"status": "ok", "database": "up", "redis": redis}
    assert httpx.get(f"{server.url}/metrics").status_code == 404
    sockets = psutil.Process(server.process.pid).net_connections("tcp")
    assert {each.laddr.port for each in sockets if each.status == "LISTEN"} == {server.port}


async def test_metrics_are_served_at_their_own_address(start_server):
    address = f"127.0.0.1:{free_port()}"
    player = Player(start_server(PYRAMID_METRICS_ADDRESS=address).url)
    table = await player.game_socket(await player.new_game())
    await table.play(["draw", "draw"])
    await table.move(3, "recycle")
    assert {
        "pyramid_sockets 1.0",
        "pyramid_moves_total 2.0",
        "pyramid_ack_seconds_count 2.0",
        'pyramid_rejections_total{code="illegal_move"} 1.0',
        'pyramid_service_up{service="database"} 1.0',
        "pyramid_dailies_ready 0.0",
    } <= set((await Player(f"http://{address}").get("/metrics")).text.splitlines())


def test_metrics_address_in_use_is_one_line(transactional_db, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setenv("PYRAMID_METRICS_ADDRESS", f"127.0.0.1:{taken.getsockname()[1]}")
        monkeypatch.setenv("DATABASE_URL", database_url())
        monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "tests.server_settings")
        command = [sys.executable, ROOT / "manage.py", "serve", "--port", "0"]
        done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode != 0
    (line,) = done.stderr.splitlines()
    assert "PYRAMID_METRICS_ADDRESS is not usable" in line


@pytest.mark.parametrize("text", ["9464", ":9464", "localhost", "localhost:0", "localhost:70000"])
def test_metrics_address_needs_both_host_and_port(monkeypatch, text):
    monkeypatch.setenv("PYRAMID_METRICS_ADDRESS", text)
    with pytest.raises(ImproperlyConfigured, match="PYRAMID_METRICS_ADDRESS"):
        environment.metrics_address()


def test_unknown_log_format_is_refused(monkeypatch):
    monkeypatch.setenv("PYRAMID_LOG_FORMAT", "xml")
    with pytest.raises(ImproperlyConfigured, match="PYRAMID_LOG_FORMAT"):
        environment.either("PYRAMID_LOG_FORMAT", "json", "text", default="text")
