"""Faults that need no second process. tests/cluster has the others."""

import asyncio
import subprocess
import sys
import threading

import httpx
import psutil
import pytest
import trustme
from django.core import signals
from django.db import OperationalError, connection
from django.http import HttpResponse
from django.urls import path

from core.refusals import Refusal
from games.live import threads
from pyramid_site.server import pages
from tests.clients import Player
from tests.cluster.site import until
from tests.factories import account, client_of
from tests.processes import TIMEOUT_SECONDS, Process, free_port
from tests.programs import require
from tests.servers import ROOT

entered, let_go = threading.Event(), threading.Event()


def slow_page(request):
    entered.set()
    let_go.wait(TIMEOUT_SECONDS)
    return HttpResponse()


urlpatterns = [path("slow", slow_page)]


@pytest.mark.slow
async def test_request_is_cleaned_up_however_often_the_server_cancels_it(settings):
    settings.ROOT_URLCONF = type("Routes", (), {"urlpatterns": urlpatterns})
    finished, inbox = threading.Event(), asyncio.Queue()

    def note(**_):
        finished.set()

    signals.request_finished.connect(note)
    scope = {"type": "http", "method": "GET", "path": "/slow", "headers": [(b"host", b"localhost")]}
    scope |= {"query_string": b"", "http_version": "1.1"}
    inbox.put_nowait({"type": "http.request"})
    request = asyncio.create_task(pages.application(scope, inbox.get, asyncio.Queue().put))
    assert await asyncio.to_thread(entered.wait, TIMEOUT_SECONDS)
    inbox.put_nowait({"type": "http.disconnect"})
    for _ in range(10):
        await asyncio.sleep(0.01)
        request.cancel()
    let_go.set()
    assert await asyncio.to_thread(finished.wait, TIMEOUT_SECONDS)


@pytest.mark.slow
async def test_work_queued_behind_a_database_timeout_does_not_wait_for_its_own(monkeypatch):
    monkeypatch.setattr(threads, "SLOW_FAILURE_SECONDS", -1)
    thread, queued, tried = threads.Threads("test", 1), threading.Event(), []

    def time_out():
        tried.append(queued.wait(TIMEOUT_SECONDS))
        raise OperationalError

    calls = [thread.run(time_out) for _ in range(5)]
    queued.set()
    faults = await asyncio.gather(*calls, return_exceptions=True)
    assert ([type(fault) for fault in faults], tried) == ([Refusal] * 5, [True])
    await asyncio.sleep(2 * threads.REFUSAL_SECONDS)
    assert await thread.run(abs, -1) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process's files.")
@pytest.mark.slow
async def test_full_disk_refuses_moves_until_there_is_room_and_health_says_so(
    start_server, settings
):
    if settings.REDIS_URL:
        pytest.skip("The disk is SQLite's.")
    server = start_server()
    player, process = Player(server.url), psutil.Process(server.process.pid)
    table = await player.game_socket(await player.new_game())
    await table.play(["draw"])

    room = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, room[1]))  # No file may take another byte.
    assert (await table.move(2, "draw"))["code"] == "unavailable"
    for refused in (
        await player.post("/api/v1/games"),
        await Player(server.url).post("/api/v1/races"),
    ):
        assert (refused.status_code, refused.json()["code"]) == (503, "unavailable")
    health = await player.get("/healthz")
    assert (health.status_code, health.json()["database"]) == (503, "unwritable")

    process.rlimit(psutil.RLIMIT_FSIZE, room)
    await table.play(["draw"], first_seq=2)
    await until(lambda: httpx.get(f"{server.url}/healthz").is_success)


@pytest.mark.slow
def test_session_that_cannot_be_saved_is_unavailable_and_not_the_visitors_fault(transactional_db):
    def refuse_sessions(execute, sql, *rest):
        if sql.startswith('UPDATE "django_session"'):
            raise OperationalError("database is locked")
        return execute(sql, *rest)

    client = client_of(account("Ada"))
    with connection.execute_wrapper(refuse_sessions):
        answer = client.post("/api/v1/races", {}, content_type="application/json")
    assert (answer.status_code, answer.json()["code"]) == (503, "unavailable")


@pytest.mark.slow
def test_celery_trusts_no_redis_that_the_cache_would_not(tmp_path):
    authority, port = trustme.CA(), free_port()
    trusted, certificate = tmp_path / "authority.pem", tmp_path / "redis.pem"
    authority.cert_pem.write_to_path(trusted)
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(certificate)
    tls = f"--tls-port {port} --tls-cert-file redis.pem --tls-key-file redis.pem"
    options = f"--bind 127.0.0.1 --port 0 --tls-auth-clients no {tls}".split()
    redis = Process(tmp_path, [require("redis-server"), *options, "--save", ""])
    redis.is_ready = lambda: "Ready to accept" in redis.log
    script = """
import os, sys
from pyramid_site.celery import app
def connect(url=None):
    try:
        app.connection_for_write(url).ensure_connection(max_retries=0)
    except Exception as fault:
        return "untrusted" if "CERTIFICATE_VERIFY_FAILED" in str(fault) else repr(fault)
    return "connected"
url = os.environ["REDIS_URL"]
print(connect(), connect(f"{url}?ssl_ca_certs={sys.argv[1]}"))
os.environ["SSL_CERT_FILE"] = sys.argv[1]
print(connect(), connect(url.replace("127.0.0.1", "localhost")))
"""
    env = {"REDIS_URL": f"rediss://127.0.0.1:{port}/0", "PYRAMID_DATA_DIR": str(tmp_path)}
    redis.start()
    try:
        command = [sys.executable, "-c", script, trusted]
        done = subprocess.run(
            command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=90
        )
    finally:
        redis.kill()
    assert done.stdout.split() == ["untrusted", "connected", "connected", "untrusted"], done.stderr
