"""Reads the compose file, and runs what it names on loopback instead of in containers."""

import os
import re
import sys
from pathlib import Path

import yaml

from tests import forks
from tests.processes import TIMEOUT_SECONDS, Process
from tests.programs import require
from tests.servers import ROOT

FILE = ROOT / "docker-compose.yml"
# What the image has on its PATH.
INSTALLED = {
    "pyramid": [sys.executable, ROOT / "manage.py"],
    "celery": [sys.executable, "-m", "celery"],
    "python": [sys.executable],
}
IMAGE = {"PYTHONPATH": str(ROOT), "DJANGO_SETTINGS_MODULE": "tests.quick_settings"}


def services(dot_env):
    def fill(found):
        name, kind, otherwise = found.groups()
        return dot_env[name] if kind == "?" else dot_env.get(name, otherwise)

    return yaml.safe_load(re.sub(r"\$\{(\w+):([?-])(.*?)}", fill, FILE.read_text()))["services"]


def relocate(text, places):
    """Swap a container's hosts, ports and folders for the test's own."""
    pattern = "|".join(rf"(?<![\w.]){re.escape(place)}(?!\w)" for place in places)
    return re.sub(pattern, lambda found: str(places[found[0]]), text)


class Container(Process):
    """A service's own command, environment and health check."""

    def __init__(self, service, folder, places, **env):
        self.service, self.places = service, places
        self.working_dir = Path(relocate(service.get("working_dir", str(folder)), places))
        self.working_dir.mkdir(mode=0o700, exist_ok=True)
        given = service.get("environment", {})
        given = {name: relocate(value, places) for name, value in given.items()}
        command = [relocate(word, places) for word in service["command"]]
        super().__init__(folder, command, IMAGE | given | env)

    def arguments(self):
        return _resolve(self.command)

    def is_ready(self):
        return is_healthy(self.service, self.places)

    def run(self, *command, **env):
        """As ``docker compose run``. With no command, the service's own."""
        return run(command or self.command, self.working_dir, **self.env | env)


def is_healthy(service, places):
    kind, *words = (relocate(word, places) for word in service["healthcheck"]["test"])
    return run(words if kind == "CMD" else ["sh", "-c", *words], no_proxy="*").returncode == 0


def run(command, folder=None, **env):
    env = {name: value for name, value in (os.environ | IMAGE | env).items() if value is not None}
    return forks.run(_resolve(command), folder, env, 2 * TIMEOUT_SECONDS)


def _resolve(command):
    program, *arguments = command
    return [*(INSTALLED.get(program) or [require(program)]), *arguments]


def refusal(done):
    assert done.returncode != 0
    (line,) = done.stderr.splitlines()
    return line


def succeed(done):
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
