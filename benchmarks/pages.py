"""Times the boards and statistics beside a tenth of the data, or the admin, on SQLite.

Each request goes through all of Django. It fails if a page takes 100 ms, or over twice as long as
with the smaller database; or, in the admin, half a second.
"""

import argparse
import atexit
import os
import shutil
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import Any

import django
from django.core.management import call_command
from django.db import connection
from django.test import Client

from core import caching

ROUNDS, MAX_MS, MAX_RATIO = 21, 100, 2
ADMIN_ROUNDS, ADMIN_MAX_MS = 5, 500

# What `benchmarks.population` leaves out: races, reports, clubs, void results and a superuser.
_EXTRAS = """
INSERT INTO games_race (id, code, deal_id, created_at, lobby_until, starts_at, closed, reason,
    revision, kind)
SELECT id, printf('%08X', id), deal_id, started_at, started_at, started_at, 'finished',
    'cleared', 1, 'duel'
FROM games_game WHERE mode = 'race';
INSERT INTO games_seat (race_id, number, user_id, ready, wants_rematch, earlier_wins)
SELECT id, 0, user_id, 1, 0, 0 FROM games_game WHERE mode = 'race';
INSERT INTO games_report (topic, player_id, game_id, details, created_at, status)
SELECT CASE WHEN id % 40 = 0 THEN 'flag' ELSE 'cheating' END, user_id, id, 'Too quick', started_at,
    CASE WHEN id % 1000 < 40 THEN 'open' ELSE 'dismissed' END FROM games_game WHERE id % 20 = 0;
INSERT INTO social_club (id, code, former_codes, name, removed_names, owner_id, created_at)
SELECT id, printf('%08X', id), '[]', 'Club' || id, '[]', id, date_joined FROM accounts_user
WHERE id % 20 = 1;
INSERT INTO social_member (club_id, user_id, nickname, joined_at)
SELECT id - (id - 1) % 20, id, '', date_joined FROM accounts_user;
UPDATE games_result SET voided_at = ended_at WHERE game_id % 10000 = 0;
UPDATE accounts_user SET is_staff = 1, is_superuser = 1 WHERE id = 1;
"""


def main() -> int:
    options = set_up()
    return time_admin(options) if options.admin else time_boards(options)


def set_up() -> argparse.Namespace:
    """Read the command line, and start Django on SQLite in a folder apart from any real site."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=100_000, help="each has ten results")
    parser.add_argument("--keep", type=Path, help="a folder for the data, to use again today")
    parser.add_argument("--cpu", action="store_true", help="time the CPU, on a busy machine")
    parser.add_argument("--admin", action="store_true", help="its lists, filters and searches")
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


def time_boards(options: argparse.Namespace) -> int:
    """The two sizes take turns, and nothing is kept from one request to the next."""
    from games.deals.daily import today

    def use(size: int) -> None:
        connection.close()
        caching.clear()
        connection.settings_dict["NAME"] = str(options.keep / f"{size}-players-{today()}.sqlite3")

    clients = {}
    for size in (options.players // 10, options.players):
        use(size)
        clients[size] = log_in(size)

    boards = ("day", "week", "month", "streaks", "fastest", "races", "ratings", "fastest?page=20")
    paths = ["/daily", f"/api/v1/daily/{today()}", *(f"/leaderboard/{each}" for each in boards)]
    paths += ["/stats", "/stats?page=20", "/players/Player2"]
    times = defaultdict(list)
    for _ in range(ROUNDS):
        for path in paths:
            for size, client in clients.items():
                use(size)
                times[path, size].append(time_page(client, path, options.clock))
    medians = {path: [median(times[path, size]) for size in clients] for path in paths}
    print(f"{'Page':32}{'A tenth, ms':>12}{'All, ms':>10}{'Ratio':>8}")
    for path, (small, large) in medians.items():
        print(f"{path:32}{small:12.1f}{large:10.1f}{large / small:8.2f}")
    return any(large >= MAX_MS or large > MAX_RATIO * small for small, large in medians.values())


def time_admin(options: argparse.Namespace) -> int:
    client = log_in(options.players)
    if not connection.cursor().execute("SELECT 1 FROM games_race").fetchone():
        connection.connection.executescript(_EXTRAS)
    times = {
        path: median(time_page(client, path, options.clock) for _ in range(ADMIN_ROUNDS))
        for path in admin_paths()
    }
    for path, ms in times.items():
        print(f"{path:60}{ms:8.1f} ms")
    print(f"Median {median(times.values()):.0f} ms, slowest {max(times.values()):.0f} ms")
    return max(times.values()) >= ADMIN_MAX_MS


def admin_paths() -> Iterator[str]:
    """The front page, and each list: plain, under each filter, and with each kind of search."""
    from games.deals.daily import today
    from moderation.admin import site
    from moderation.admin.display import list_of, page_of

    yield from ("/admin/", "/admin/cases/", "/admin/cases/1/")
    owner: Any
    for model, owner in site._registry.items():
        yield list_of(model)
        yield from map(page_of, model._default_manager.order_by("pk")[:1])
        for text in ("Player1", "Pla", "er12", "yer123", "Nobody", str(today()), f"{13:016x}"):
            yield list_of(model, q=text)
        for each in owner.list_filter:
            for value, _ in each.lookups(None, None, owner):
                yield list_of(model, **{each.parameter_name: value})


if __name__ == "__main__":
    sys.exit(main())
