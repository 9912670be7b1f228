"""What the benchmarks that time pages within their own process have in common."""

import argparse
import atexit
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import django
from django.core.management import call_command
from django.test import Client


def set_up(usage: str | None) -> argparse.Namespace:
    """Read the command line, and start Django on SQLite in a folder apart from any real site."""
    parser = argparse.ArgumentParser(description=(usage or "").splitlines()[0])
    parser.add_argument("--players", type=int, default=100_000, help="each has ten results")
    parser.add_argument("--keep", type=Path, help="a folder for the data, to use again today")
    parser.add_argument("--cpu", action="store_true", help="time the CPU, on a busy machine")
    options = parser.parse_args()
    if options.players < 1000:
        parser.error("--players must be at least 1000")
    options.clock = time.thread_time if options.cpu else time.perf_counter
    if options.keep is None:
        options.keep = Path(tempfile.mkdtemp(prefix="pyramid-"))
        atexit.register(shutil.rmtree, options.keep)
    for name in ("DATABASE_URL", "REDIS_URL", "PYRAMID_SITE_URL"):
        os.environ.pop(name, None)
    os.environ["PYRAMID_DATA_DIR"] = str(options.keep)
    os.environ["DJANGO_SETTINGS_MODULE"] = "pyramid_site.settings"
    django.setup()
    call_command("collectstatic", interactive=False, verbosity=0)
    return options


def log_in(players: int) -> Client:
    """The viewer's client, on a database which is filled first if it is empty."""
    from accounts.models import User
    from benchmarks.population import VIEWER, populate

    call_command("migrate", verbosity=0)
    if not User.objects.exists():
        print(f"Making {players:,} players...", file=sys.stderr)
        populate(players)
    client = Client(SERVER_NAME="localhost")
    client.force_login(User.objects.get(pk=VIEWER))
    return client


def time_page(client: Client, path: str, clock: Callable[[], float]) -> float:
    """The milliseconds that one request takes."""
    began = clock()
    status = client.get(path).status_code
    if status != 200:
        sys.exit(f"{path} answered {status}.")
    return 1000 * (clock() - began)
