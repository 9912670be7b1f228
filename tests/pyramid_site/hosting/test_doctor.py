"""Each check against something that is really wrong. The recipe's test has them pass."""

import os
import re
import time
from datetime import timedelta

import pytest
from django.core.cache import cache
from django.db import connection
from django.utils import timezone

from games.models import Game
from pyramid_site.hosting import backups
from pyramid_site.hosting.doctor import address as reaching
from pyramid_site.hosting.doctor import machine, services
from tests.cluster import compose
from tests.factories import account
from tests.mail_server import mail_server
from tests.moderation.staff import solo_game
from tests.processes import free_port
from tests.servers import ROOT


def doctor(folder, **env):
    unset = dict.fromkeys(("DATABASE_URL", "REDIS_URL"))
    done = compose.run(["pyramid", "doctor"], **unset | {"PYRAMID_DATA_DIR": str(folder)} | env)
    lines = {line[6:15].strip(): (line[:6].strip(), line[15:]) for line in done.stdout.splitlines()}
    return done, lines


@pytest.mark.slow
def test_everything_down_gets_a_line_each_and_no_password(tmp_path):
    closed = f"site:hunter2@127.0.0.1:{free_port()}"
    done, lines = doctor(
        tmp_path,
        PYRAMID_SITE_URL=f"http://127.0.0.1:{free_port()}",
        PYRAMID_BACKUP_DIR=os.devnull,
        DATABASE_URL=f"postgres://{closed}/site",
        REDIS_URL=f"redis://{closed}/0",
        EMAIL_URL=f"smtp+tls://{closed}",
    )
    assert " ".join(lines) == "address proxy database redis mail disk backups clock"
    assert done.returncode == 1
    assert done.stderr.startswith("CommandError: To mend: address, database, redis, mail, backups")
    for name, setting in {"database": "DATABASE", "redis": "REDIS", "mail": "EMAIL"}.items():
        assert f"{setting}_URL" in lines[name][1]
    assert "hunter2" not in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("content", "advice"),
    [(None, "There is no site"), (b"", "pyramid migrate"), (b"x" * 5000, "restore a backup")],
)
def test_missing_old_and_damaged_databases(tmp_path, content, advice):
    file = tmp_path / "pyramid.sqlite3"
    if content is not None:
        file.write_bytes(content)
    state, text = doctor(tmp_path)[1]["database"]
    assert (state, advice in text, file.exists()) == ("FAULT", True, content is not None)


def test_sound_database_and_a_worker_that_has_stopped(transactional_db, settings):
    assert services.database().state == "ok"
    if settings.REDIS_URL:
        assert "Start Celery's worker" in services.redis().text
        cache.set("task-start:core.mail.deliver", (time.time(), 0))
    assert services.redis().state == "ok"


def test_proxy_that_is_trusted_but_not_there_and_another_site(start_server, settings):
    port = free_port()
    settings.SITE_URL = f"http://127.0.0.1:{port}"
    server = start_server()
    server.kill()
    server.env |= {"PYRAMID_SITE_URL": settings.SITE_URL, "PYRAMID_TRUSTED_PROXIES": "1"}
    server.port = port
    server.start()
    address, proxy = reaching.address_and_proxy()
    assert "use https" in address.text
    assert (proxy.state, "Set PYRAMID_TRUSTED_PROXIES=0" in proxy.text) == ("FAULT", True)
    settings.SECRET_KEY = "another site's"
    assert "not as this site" in next(reaching.address_and_proxy()).text


@pytest.mark.parametrize(("status", "advice"), [(308, "redirects"), (502, "Start `pyramid serve`")])
def test_proxy_that_answers_for_itself(settings, monkeypatch, status, advice):
    settings.SITE_URL = f"http://127.0.0.1:{free_port()}"
    monkeypatch.setattr(reaching, "_get", lambda *_: (status, b""))
    assert advice in next(reaching.address_and_proxy()).text


def test_doctor_outwaits_a_proxy_whose_site_is_down():
    for file in (ROOT / "deploy").rglob("Caddyfile"):
        [seconds] = re.findall(r"lb_try_duration (\d+)s", file.read_text())
        assert int(seconds) < reaching.TIMEOUT_SECONDS


def test_mail_server_that_refuses(settings, tmp_path, monkeypatch):
    assert services.mail(None).state == "note"
    with mail_server(tmp_path) as server:
        settings.EMAIL_BACKEND, settings.EMAIL_USE_TLS = "core.mail.QueuedBackend", True
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
        settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = "site", "secret"
        untrusted = services.mail(None).text
        assert ("as its certificate does" in untrusted, "_ssl" in untrusted) == (True, False)
        monkeypatch.setenv("SSL_CERT_FILE", server.authority_file)
        assert "Set PYRAMID_MAIL_FROM" in services.mail(None).text
        server.replies = ["550 No"]
        assert "Check the recipient" in services.mail("ann@example.org").text
        for password, advice in {"no": "(535 5.7.8", "": "(530 5.7.0", "gehäim": "ASCII"}.items():
            settings.EMAIL_HOST_PASSWORD = password
            text = services.mail("ann@example.org").text
            assert (advice in text, "EMAIL_URL" in text) == (True, True)
        assert not server.delivered


def test_full_disk_and_stale_backups(transactional_db, settings, tmp_path, monkeypatch):
    settings.BACKUP_DIR = tmp_path
    backups.back_up(backups.folder_for(backups.tonight() - timedelta(2)))
    assert "none from the last day" in machine.nightly_backups().text
    backups.back_up_tonight()
    assert machine.nightly_backups().state == machine.disk().state == "ok"
    monkeypatch.setattr(machine, "MIN_FREE_BYTES", 10**18)
    assert machine.nightly_backups().state == machine.disk().state == "FAULT"


def test_clock_that_is_behind_a_game_or_the_database(db, time_machine):
    solo_game(account("Ann"))
    Game.objects.update(started_at=timezone.now() + timedelta(hours=1))
    assert "before the newest game" in machine.clock(has_database=True).text
    time_machine.move_to(timezone.now() + timedelta(hours=2))
    skewed = "from the database's" in machine.clock(has_database=True).text
    assert skewed == (connection.vendor == "postgresql")
