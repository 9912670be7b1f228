"""The compose file: as Docker reads it, and with its commands running behind its proxy."""

import asyncio
import json
import shutil
import ssl
import tomllib

import httpx
import psycopg
import pytest

from core.addresses import address_key
from tests.cluster import compose
from tests.cluster.checks import finish_and_check
from tests.cluster.proxy import running_proxy
from tests.cluster.site import until
from tests.processes import TIMEOUT_SECONDS
from tests.programs import missing
from tests.recipes import recipe
from tests.servers import ROOT

DOT_ENV = {
    "POSTGRES_PASSWORD": "a-password",
    "SECRET_KEY": "a-key",
    "PYRAMID_SITE_URL": "https://pyramid.example",
}


@pytest.fixture
def config(tmp_path):
    """Runs ``docker compose config``, which needs no engine."""
    program = ["docker-compose"]
    if not shutil.which("docker-compose"):
        program = ["docker", "compose"]
        if not shutil.which("docker") or compose.run([*program, "version"]).returncode:
            missing("Docker Compose is not on PATH; install the docker-compose package")

    def read(dot_env=None):
        path = tmp_path / ".env"
        if dot_env:
            path.write_text("".join(f"{name}={value}\n" for name, value in dot_env.items()))
        command = [*program, "-f", compose.FILE, "--env-file", path, "config", "--format", "json"]
        return compose.run(command, **dict.fromkeys([*DOT_ENV, "WEB_PROCESSES", "IPV6"]))

    return read


@pytest.fixture
async def proxy(site, tmp_path, monkeypatch):
    with running_proxy(site, tmp_path) as proxy:
        await until(lambda: "certificate obtained" in proxy.log)
        monkeypatch.setenv("SSL_CERT_FILE", str(next(tmp_path.rglob("root.crt"))))
        await until(lambda: _answers(site.origin))
        yield proxy


def _answers(origin):
    try:
        return httpx.get(f"{origin}/healthz").is_success
    except httpx.ConnectError:
        return False


def test_docker_reads_the_file_as_these_tests_do_and_publishes_only_the_proxy(config):
    services = json.loads(compose.succeed(config(DOT_ENV)))["services"]
    for name, ours in compose.services(DOT_ENV).items():
        assert services[name]["command"] == ours["command"]
        assert services[name].get("environment") == ours.get("environment")
        assert ("healthcheck" in services[name]) == (name != "migrate")
    assert [name for name in services if services[name].get("ports")] == ["proxy"]
    assert services["web"]["deploy"]["replicas"] == 2


def test_proxy_alone_has_ipv6_and_any_postgresql_keeps_its_data_in_the_volume(config):
    site = json.loads(compose.succeed(config(DOT_ENV)))
    services, networks = site["services"], site["networks"]
    [ipv6] = [name for name in networks if networks[name].get("enable_ipv6")]
    # The web processes listen on IPv4 alone, so their name must give the proxy no other address.
    assert [name for name in services if ipv6 in services[name]["networks"]] == ["proxy"]
    assert services["web"]["networks"].keys() < services["proxy"]["networks"].keys()
    [volume] = services["postgres"]["volumes"]
    assert volume["target"] == services["postgres"]["environment"]["PGDATA"]
    assert not volume["target"].startswith("/var/lib/postgresql")


@pytest.mark.parametrize("name", DOT_ENV)
def test_no_secret_has_a_default(config, name):
    refused = config({key: value for key, value in DOT_ENV.items() if key != name})
    assert refused.returncode != 0
    assert name in refused.stderr


def test_env_recipe_is_private_keeps_a_dollar_and_never_replaces_the_secrets(config, tmp_path):
    script = recipe("hosts/operations.md", "cat > .env").partition("docker compose")[0]
    script = script.replace("$(openssl rand -base64 48)", r"Ca\$h")
    compose.succeed(compose.run(["sh", "-c", script], tmp_path))
    written = (tmp_path / ".env").read_text()
    assert compose.run(["sh", "-c", script], tmp_path).returncode != 0
    assert (tmp_path / ".env").read_text() == written
    assert (tmp_path / ".env").stat().st_mode & 0o077 == 0
    settings = json.loads(compose.succeed(config()))["services"]["web"]["environment"]
    # `config` writes a literal $ twice.
    assert (settings["SECRET_KEY"], settings["EMAIL_URL"]) == ("Ca$$h", "")


def test_backups_go_to_one_volume_and_the_image_can_dump_that_postgresql(config):
    services = json.loads(compose.succeed(config(DOT_ENV)))["services"]
    for name in ("migrate", "worker", "web"):
        [volume] = services[name]["volumes"]
        assert (volume["source"], volume["target"]) == ("backups", "/data/backups")
    image = (ROOT / "Dockerfile").read_text()
    assert "ENV PYRAMID_DATA_DIR=/data\n" in image
    assert services["postgres"]["image"].replace("postgres:", "postgresql-client-") in image


def test_image_is_given_all_that_it_installs():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    packages = [name[:-1] for name in project["tool"]["setuptools"]["packages"]["find"]["include"]]
    let_in = {line[1:] for line in (ROOT / ".dockerignore").read_text().split() if line[0] == "!"}
    assert let_in == {*packages, "pyproject.toml", "constraints.txt", project["project"]["readme"]}


def test_health_checks_pass_and_a_dead_process_fails_its_own(site):
    for name in ("postgres", "redis", "worker", "beat"):
        assert compose.is_healthy(site.services[name], site.places), name
    assert all(compose.is_healthy(web.service, web.places) for web in site.webs)
    assert site.webs[0].health() == (200, {"status": "ok", "database": "up", "redis": "up"})
    never_started = site.spare_web()
    assert not compose.is_healthy(never_started.service, never_started.places)


def test_proxy_gives_https_tells_who_is_asking_and_keeps_metrics_in(site, proxy, settings):
    assert httpx.get(proxy.plain_url).headers["Location"].startswith("https://")
    context = ssl.create_default_context()
    transport = httpx.HTTPTransport(verify=context, local_address="127.0.0.9")
    forged = {"X-Forwarded-For": "203.0.113.1", "X-Forwarded-Proto": "http"}
    with httpx.Client(transport=transport, base_url=site.origin, headers=forged) as client:
        assert "Secure" in client.get("/api/v1/me").headers["Set-Cookie"]
        assert client.get("/").headers["Content-Encoding"] == "gzip"
        assert client.get("/metrics").status_code == 404

        def is_counted_under_own_address():
            assert client.get("/api/v1/races/22222222").status_code == 404
            with site.redis.client() as redis:
                assert not redis.keys(f"*{address_key('203.0.113.1')}*")
                return redis.keys(f"*guesses/{address_key('127.0.0.9')}*")

        settings.SECRET_KEY = site.dot_env["SECRET_KEY"]
        # Only one of the two processes counts.
        assert any(is_counted_under_own_address() for _ in range(100))


async def test_rolling_restart_behind_the_proxy_fails_no_request(site, proxy, races):
    await races.start(urls=[site.origin])
    statuses = []

    async def browse():
        visitor = site.player(site.origin)
        while True:
            statuses.append((await visitor.get("/api/v1/me")).status_code)
            await asyncio.sleep(0.1)

    browsing = asyncio.create_task(browse())
    for web, share in zip(site.webs, (0.4, 0.8), strict=True):
        await races.in_mid_play(share)
        assert await asyncio.to_thread(web.stop) == 0
        await races.play_to(share)
        await asyncio.to_thread(web.start)
    assert not browsing.done(), browsing.exception()
    browsing.cancel()

    await finish_and_check(races)
    assert set(statuses) == {200}
    assert all(bot.connections > 1 for bot in races.bots)
    assert not any(bot.race["code"] in proxy.log for bot in races.bots)


async def test_request_under_way_is_answered_before_its_process_stops(site):
    web = site.webs[0]
    race = (await site.player(web.url).post("/api/v1/races")).json()
    with psycopg.connect(site.database_url) as holder:
        holder.execute("SELECT FROM games_race WHERE code = %s FOR UPDATE", [race["code"]])
        join = asyncio.create_task(site.player(web.url).post(f"/api/v1/races/{race['code']}/join"))
        await until(lambda: site.sql("SELECT 1 FROM pg_locks WHERE NOT granted"))
        web.process.terminate()
        await until(lambda: not web.is_ready())
    assert (await join).status_code == 200
    assert await asyncio.to_thread(web.process.wait, TIMEOUT_SECONDS) == 0


async def test_metrics_count_sockets_moves_and_waits_and_logs_are_json(site, races):
    def total(name):
        return sum(web.metric(name) for web in site.webs)

    before = total("pyramid_moves_total"), total("pyramid_ack_seconds_count")
    await races.start(1)
    await races.play_to(0.5)
    assert all(web.metric("pyramid_sockets") >= 1 for web in site.webs)
    played = sum(bot.acked for bot in races.bots)
    assert total("pyramid_moves_total") - before[0] == played
    assert total("pyramid_ack_seconds_count") - before[1] == played

    lag = {"name": "pyramid_task_lag_seconds", "task": "games.tasks.solve_ahead"}
    await until(lambda: site.webs[0].metric(**lag))
    assert site.webs[0].metric("pyramid_deals_in_stock", rules="classic") is not None
    for process in site.processes:
        for line in process.log.splitlines():
            # Python's own tracker of semaphores complains after a `kill -9`.
            if "resource_tracker" not in line:
                assert {"time", "level", "logger", "message"} <= json.loads(line).keys()
        assert site.dot_env["POSTGRES_PASSWORD"] not in process.log
    assert site.origin in json.loads(site.webs[0].log.splitlines()[0])["message"]
