"""Times the daily, board and statistics pages on SQLite, beside a tenth of the data.

    python -m benchmarks.pages [--players 100000] [--keep FOLDER] [--cpu]

Each request goes through all of Django and opens its own connection, as it does under Daphne.
It fails if a page takes 100 ms, or over twice as long as with the smaller database.
"""

import argparse
import os
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import median

import django

ROUNDS = 21
MAX_MS = 100
MAX_RATIO = 2


def main() -> int:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("--players", type=int, default=100_000, help="each has ten results")
    parser.add_argument("--keep", type=Path, help="a folder for the data, to use again today")
    parser.add_argument("--cpu", action="store_true", help="time the CPU, on a busy machine")
    options = parser.parse_args()
    if options.players < 1000:
        parser.error("--players must be at least 1000")
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        for name in ("DATABASE_URL", "REDIS_URL", "PYRAMID_SITE_URL"):
            os.environ.pop(name, None)
        os.environ["PYRAMID_DATA_DIR"] = str(folder)
        os.environ["DJANGO_SETTINGS_MODULE"] = "pyramid_site.settings"
        django.setup()
        clock = time.thread_time if options.cpu else time.perf_counter
        return report(measure(folder, [options.players // 10, options.players], clock))


def measure(folder: Path, sizes: list[int], clock: Callable[[], float]) -> dict[str, list[float]]:
    """Each page's median time in milliseconds, at each size. The sizes take turns."""
    from django.core.management import call_command
    from django.db import connection
    from django.test import Client

    from accounts.models import User
    from benchmarks.population import VIEWER, populate
    from games.deals.daily import today

    def use(size: int) -> None:
        connection.close()
        connection.settings_dict["NAME"] = str(folder / f"{size}-players-{today()}.sqlite3")

    call_command("collectstatic", interactive=False, verbosity=0)
    clients = {size: Client(SERVER_NAME="localhost") for size in sizes}
    for size, client in clients.items():
        use(size)
        call_command("migrate", verbosity=0)
        if not User.objects.exists():
            print(f"Making {size:,} players...", file=sys.stderr)
            populate(size)
        client.force_login(User.objects.get(pk=VIEWER))

    boards = ("day", "week", "month", "streaks", "fastest", "races", "fastest?page=20")
    paths = ["/daily", f"/api/v1/daily/{today()}", *(f"/leaderboard/{each}" for each in boards)]
    paths += ["/stats", "/stats?page=20", "/players/Player2"]
    times = defaultdict(list)
    for _ in range(ROUNDS):
        for path in paths:
            for size, client in clients.items():
                use(size)
                began = clock()
                status = client.get(path).status_code
                times[path, size].append(1000 * (clock() - began))
                if status != 200:
                    raise SystemExit(f"{path} answered {status}.")
    return {path: [median(times[path, size]) for size in sizes] for path in paths}


def report(times: dict[str, list[float]]) -> int:
    print(f"{'Page':32}{'A tenth, ms':>12}{'All, ms':>10}{'Ratio':>8}")
    for path, (small, large) in times.items():
        print(f"{path:32}{small:12.1f}{large:10.1f}{large / small:8.2f}")
    return any(large >= MAX_MS or large > MAX_RATIO * small for small, large in times.values())


if __name__ == "__main__":
    sys.exit(main())
