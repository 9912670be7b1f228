"""Times the admin's lists, filters and searches on SQLite, with ten results for each player.

    python -m benchmarks.admin [--players 100000] [--keep FOLDER] [--cpu]

It fails if a page takes half a second.
"""

import argparse
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import Any

import django

ROUNDS = 5
MAX_MS = 500

# What `benchmarks.population` leaves out: races, reports, and a few void results.
_EXTRAS = """
INSERT INTO games_race (id, code, deal_id, created_at, lobby_until, starts_at, closed, reason,
    revision)
SELECT id, printf('%08X', id), deal_id, started_at, started_at, started_at, 'finished', 'cleared', 1
FROM games_game WHERE kind = 'race';
INSERT INTO games_seat (race_id, number, user_id, ready, wants_rematch, earlier_wins)
SELECT id, 0, user_id, 1, 0, 0 FROM games_game WHERE kind = 'race';
INSERT INTO games_report (topic, player_id, game_id, details, created_at, status)
SELECT CASE WHEN id % 40 = 0 THEN 'flag' ELSE 'cheating' END, user_id, id, 'Too quick', started_at,
    CASE WHEN id % 1000 < 40 THEN 'open' ELSE 'dismissed' END FROM games_game WHERE id % 20 = 0;
UPDATE games_result SET voided_at = ended_at WHERE game_id % 10000 = 0;
"""


def main() -> int:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("--players", type=int, default=100_000)
    parser.add_argument("--keep", type=Path, help="a folder for the data, to use again")
    parser.add_argument("--cpu", action="store_true", help="time the CPU, on a busy machine")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for name in ("DATABASE_URL", "REDIS_URL", "PYRAMID_SITE_URL"):
            os.environ.pop(name, None)
        os.environ["PYRAMID_DATA_DIR"] = str(options.keep or scratch)
        os.environ["DJANGO_SETTINGS_MODULE"] = "pyramid_site.settings"
        django.setup()
        client = superuser_of_full_site(options.players)
        clock = time.thread_time if options.cpu else time.perf_counter
        times = {path: milliseconds(client, path, clock) for path in paths()}
    for path, ms in times.items():
        print(f"{path:60}{ms:8.1f} ms")
    print(f"Median {median(times.values()):.0f} ms, slowest {max(times.values()):.0f} ms")
    return max(times.values()) >= MAX_MS


def superuser_of_full_site(players: int) -> Any:
    from django.core.management import call_command
    from django.db import connection
    from django.test import Client

    from accounts.models import User
    from benchmarks.population import populate

    call_command("collectstatic", interactive=False, verbosity=0)
    call_command("migrate", verbosity=0)
    if not User.objects.exists():
        populate(players)
        connection.connection.executescript(_EXTRAS)
        User.objects.create_superuser("Root")
    client = Client(SERVER_NAME="localhost")
    client.force_login(User.objects.get(username="Root"))
    return client


def paths() -> Iterator[str]:
    """The front page, and each list: plain, under each filter, and with each kind of search."""
    from games.deals.daily import today
    from moderation.admin import site
    from moderation.admin.display import list_of, page_of

    yield "/admin/"
    owner: Any
    for model, owner in site._registry.items():
        yield list_of(model)
        yield page_of(model._default_manager.earliest("pk"))
        for text in ("Player1", "Pla", "Nobody", str(today()), f"{13:016x}"):
            yield list_of(model, q=text)
        for each in owner.list_filter:
            for value, _ in each.lookups(None, None, owner):
                yield list_of(model, **{each.parameter_name: value})


def milliseconds(client: Any, path: str, clock: Callable[[], float]) -> float:
    times = []
    for _ in range(ROUNDS):
        began = clock()
        status = client.get(path).status_code
        times.append(1000 * (clock() - began))
        if status != 200:
            raise SystemExit(f"{path} answered {status}.")
    return median(times)


if __name__ == "__main__":
    sys.exit(main())
