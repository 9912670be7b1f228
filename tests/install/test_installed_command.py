"""The project as its users install it, run away from the checkout."""

import re
import shutil
import sqlite3
import subprocess
import sys
import sysconfig
import venv
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from tests.clients import Player, racing
from tests.programs import require
from tests.servers import ROOT, Server


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    """A repository of the checkout's files as they are now, committed or not."""
    git, copy = require("git"), tmp_path / "source"
    for name in run(git, "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Copy"]):
        run(git, *step, cwd=copy)
    return copy


def install(target, folder, with_dependencies):
    venv.create(folder)
    python = folder / "bin" / "python"
    pip = (sys.executable, "-m", "pip", "--python", python, "install", "--no-compile")
    if with_dependencies:
        run(*pip, "-c", ROOT / "constraints.txt", target)
    else:
        run(*pip, "--no-deps", target)
        # A path file lends the dependencies, but not the checkout: path files do not nest.
        packages = next(folder.glob("lib/*/site-packages"))
        (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return folder / "bin" / "pyramid"


@pytest.mark.parametrize("way", ["wheel", "git"])
async def test_the_installed_command_serves_a_race(way, source, tmp_path):
    target = f"git+file://{source}"
    if way == "wheel":
        run(sys.executable, "-m", "build", "--wheel", source)
        target = shutil.copy(next(source.glob("dist/*.whl")), tmp_path)
    command = install(target, tmp_path / "venv", with_dependencies=way == "wheel")
    shutil.rmtree(source)

    data = tmp_path / "data"
    env = {"PYRAMID_DATA_DIR": str(data), "DJANGO_SETTINGS_MODULE": None, "PYTHONPATH": None}
    server = Server(tmp_path, env, command=[command]).start()
    try:
        player, began = Player(server.url), datetime.now(UTC)
        race, host, friend = await racing(player, Player(server.url))
        with closing(sqlite3.connect(data / "pyramid.sqlite3")) as database:
            asked = "SELECT line FROM games_deal WHERE commitment = ?"
            (line,) = database.execute(asked, [race["commitment"]]).fetchone()
        # No other test waits out the real countdown.
        told = (each.get("race") for each in host.heard)
        counting = next(each for each in told if each and each["phase"] == "countdown")
        assert datetime.fromisoformat(counting["starts_at"]) - began >= timedelta(seconds=3)
        await host.play(line.split())
        await friend.race_where(lambda race: race["winner"] == 0)

        page = await player.get(f"/races/{race['code']}")
        files = set(re.findall(r'"(/static/[^"]+)"', page.text))
        assert {file.rpartition(".")[2] for file in files} >= {"css", "js"}
        for file in files:
            assert (await player.get(file)).status_code == 200
        assert (data / "secret-key").stat().st_mode & 0o077 == 0
    finally:
        server.kill()
