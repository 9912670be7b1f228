"""The files of docs/hosts/hosting.md, run with Caddy and a mail server. Only places are swapped."""

import os
import shlex
import subprocess
import sys
from configparser import ConfigParser

import pytest

from tests.clients import Player
from tests.cluster import compose
from tests.cluster.site import until
from tests.mail_server import mail_server
from tests.processes import Process, free_port
from tests.programs import require
from tests.servers import ROOT, Server

RECIPE = ROOT / "deploy" / "club"
INSTALLED = "/opt/pyramid/bin/pyramid"


def test_systemd_takes_the_unit_without_a_word(tmp_path):
    unit = tmp_path / "pyramid.service"
    unit.write_text((RECIPE / unit.name).read_text().replace(INSTALLED, sys.executable))
    done = subprocess.run([require("systemd-analyze"), "verify", unit], capture_output=True)
    assert done.returncode == 0
    assert b"pyramid.service" not in done.stdout + done.stderr


def read_by_the_shell(text, folder):
    (folder / "env").write_text(text)
    listed = subprocess.check_output(["sh", "-aec", ". ./env; env"], cwd=folder, env={}, text=True)
    return dict(line.split("=", 1) for line in listed.splitlines())


@pytest.fixture
def mail(tmp_path):
    with mail_server(tmp_path) as server:
        yield server


async def test_site_behind_caddy_sends_mail_backs_up_and_passes_the_doctor(
    tmp_path, mail, monkeypatch
):
    public, inner, trusted = f"127.0.0.1:{free_port()}", free_port(), tmp_path / "trusted.pem"
    (tmp_path / "backups").mkdir()
    text = (
        (RECIPE / "pyramid.env").read_text().replace("\n#EMAIL", "\nEMAIL").replace("#PYR", "PYR")
    )
    places = {
        "https://pyramid.example": f"https://{public}",
        "smtp+tls://USER:PASSWORD@mail.example:587": mail.url,
        "/var/lib/pyramid": tmp_path / "data",
        "/var/backups/pyramid": tmp_path / "backups",
    }
    env = read_by_the_shell(compose.relocate(text, places), tmp_path) | compose.IMAGE
    monkeypatch.setenv("SSL_CERT_FILE", str(trusted))

    unit = ConfigParser()
    unit.read(RECIPE / "pyramid.service")
    program, command, *arguments = shlex.split(unit["Service"]["ExecStart"])
    assert (program, command, arguments[-2:]) == (INSTALLED, "serve", ["--port", "8000"])
    site = Server(tmp_path, env, arguments=arguments[:-2])
    site.port = inner

    local = "admin off\nlocal_certs\nskip_install_trust\ndefault_bind 127.0.0.1"
    local += f"\nhttp_port {free_port()}"
    config = (RECIPE / "Caddyfile").read_text().replace("{\n", f"{{\n{local}\n", 1)
    (tmp_path / "Caddyfile").write_text(
        compose.relocate(config, {"pyramid.example": public, "8000": inner})
    )
    home = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), os.fspath(tmp_path))
    caddy = Process(tmp_path, [require("caddy"), "run"], home).start()
    try:
        await until(lambda: "certificate obtained" in caddy.log)
        authorities = [next(tmp_path.rglob("root.crt")), tmp_path / "mail-authority.pem"]
        trusted.write_text("".join(file.read_text() for file in authorities))
        site.start()
        await until(lambda: list(tmp_path.glob("backups/pyramid-*/pyramid.sqlite3")))
        page = await Player(f"https://{public}").get("/privacy")
        assert "Example Solitaire Club" in page.text
        assert "mailto:secretary@pyramid.example" in page.text

        done = compose.run(["pyramid", "doctor", "--mail-to", "ann@example.org"], **env)
        # Whether the clock is kept is the machine's affair, and not the recipe's.
        *lines, clock = done.stdout.splitlines()
        assert [line.split()[0] for line in lines] == ["ok"] * 7, done.stdout + done.stderr
        assert done.returncode == clock.startswith("FAULT")
        assert mail.delivered[0]["From"] == "Example Solitaire Club <club@pyramid.example>"
        assert site.stop() == 0
    finally:
        caddy.kill()
        if site.process:
            site.kill()
            print(site.log)
