"""Times the daily, board and statistics pages on SQLite, beside a tenth of the data.

    python -m benchmarks.pages [--players 100000] [--keep FOLDER] [--cpu]

Each request goes through all of Django and opens its own connection, as it does under Daphne.
It fails if a page takes 100 ms, or over twice as long as with the smaller database.
"""

import sys
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from statistics import median

from django.db import connection

from benchmarks.in_process import log_in, set_up, time_page

ROUNDS = 21
MAX_MS = 100
MAX_RATIO = 2


def main() -> int:
    options = set_up(__doc__)
    return report(measure(options.keep, [options.players // 10, options.players], options.clock))


def measure(folder: Path, sizes: list[int], clock: Callable[[], float]) -> dict[str, list[float]]:
    """Each page's median time in milliseconds, at each size. The sizes take turns."""
    from games.deals.daily import today

    def use(size: int) -> None:
        connection.close()
        connection.settings_dict["NAME"] = str(folder / f"{size}-players-{today()}.sqlite3")

    clients = {}
    for size in sizes:
        use(size)
        clients[size] = log_in(size)

    boards = ("day", "week", "month", "streaks", "fastest", "races", "fastest?page=20")
    paths = ["/daily", f"/api/v1/daily/{today()}", *(f"/leaderboard/{each}" for each in boards)]
    paths += ["/stats", "/stats?page=20", "/players/Player2"]
    times = defaultdict(list)
    for _ in range(ROUNDS):
        for path in paths:
            for size, client in clients.items():
                use(size)
                times[path, size].append(time_page(client, path, clock))
    return {path: [median(times[path, size]) for size in sizes] for path in paths}


def report(times: dict[str, list[float]]) -> int:
    print(f"{'Page':32}{'A tenth, ms':>12}{'All, ms':>10}{'Ratio':>8}")
    for path, (small, large) in times.items():
        print(f"{path:32}{small:12.1f}{large:10.1f}{large / small:8.2f}")
    return any(large >= MAX_MS or large > MAX_RATIO * small for small, large in times.values())


if __name__ == "__main__":
    sys.exit(main())
