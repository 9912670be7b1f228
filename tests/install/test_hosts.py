"""What whoever runs the site is told when their machine, address or proxy is not as expected."""

import os
import shutil
import sqlite3
import subprocess
import sys
import tomllib

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from pyramid_site import cli, environment
from tests.programs import require
from tests.servers import ROOT

# Stand-ins for what is in .venv/bin. This pip fails when its arguments match $REFUSED.
PYTHON = """#!/bin/sh
[ "$1" = -V ] && echo Python 3.99.0 && exit
case "$*" in $REFUSED) echo "No matching distribution" >&2; exit 1;; esac
"""
PYRAMID = '#!/bin/sh\necho "$@"\n'


@pytest.fixture
def make_run(tmp_path):
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / ".venv/bin").mkdir(parents=True)
    for name, script in {"python": PYTHON, "pyramid": PYRAMID}.items():
        (tmp_path / ".venv/bin" / name).write_text(script)
        (tmp_path / ".venv/bin" / name).chmod(0o755)

    def run(*arguments, **env):
        command, env = [require("make"), "run", *arguments], {"PATH": os.defpath} | env
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    return run


def test_make_takes_the_port_and_host_before_or_after_it(make_run):
    assert make_run(HOST="my-laptop").stdout.endswith("serve --host 127.0.0.1 --port 8000\n")
    assert make_run(PORT="8001", HOST="0.0.0.0").stdout == "serve --host 0.0.0.0 --port 8001\n"
    assert make_run("PORT=8002", "HOST=::1").stdout == "serve --host ::1 --port 8002\n"


def test_machine_without_the_pinned_wheels_gets_one_clear_line(make_run, tmp_path):
    refused = make_run(REFUSED="*--only-binary*")
    assert refused.returncode != 0
    assert refused.stderr.startswith(
        "The tested versions do not fit Python 3.99.0 on this computer"
    )
    assert "No matching distribution" in (tmp_path / ".venv/install.log").read_text()


def test_version_is_ours(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["pyramid", "--version"])
    cli.main()
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert capsys.readouterr().out == f"Pyramid Solitaire {version}\n"


def test_old_sqlite_is_refused_by_name(monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(ImproperlyConfigured, match=r"SQLite 3\.34\.1, and 3\.35 or later"):
        environment.database(tmp_path)


@pytest.mark.parametrize("path", ["/accounts/login/", "/api/v1/games"])
@pytest.mark.parametrize(
    ("host", "status"), [("cards.example", 400), ("127.0.0.1:8000", 403)], ids=["name", "proxy"]
)
def test_another_name_or_a_proxy_that_drops_host_names_the_setting(db, caplog, path, host, status):
    headers = {"Host": host, "Origin": "https://cards.example"}
    answer = Client(enforce_csrf_checks=True).post(path, headers=headers)
    assert answer.status_code == status
    assert "PYRAMID_SITE_URL" in answer.text
    assert "Play a game" not in answer.text  # It would be refused in the same way.
    [record] = caplog.records
    assert "PYRAMID_SITE_URL" in record.getMessage()
    assert "cards.example" in record.getMessage()
