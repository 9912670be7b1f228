"""Times the admin's lists, filters and searches on SQLite, with ten results for each player.

    python -m benchmarks.admin [--players 100000] [--keep FOLDER] [--cpu]

It fails if a page takes half a second.
"""

import sys
from collections.abc import Iterator
from statistics import median
from typing import Any

from django.db import connection

from benchmarks.in_process import log_in, set_up, time_page

ROUNDS = 5
MAX_MS = 500

# What `benchmarks.population` leaves out: races, reports, a few void results and a superuser.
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
UPDATE accounts_user SET is_staff = 1, is_superuser = 1 WHERE id = 1;
"""


def main() -> int:
    options = set_up(__doc__)
    client = log_in(options.players)
    if not connection.cursor().execute("SELECT 1 FROM games_race").fetchone():
        connection.connection.executescript(_EXTRAS)
    times = {
        path: median(time_page(client, path, options.clock) for _ in range(ROUNDS))
        for path in paths()
    }
    for path, ms in times.items():
        print(f"{path:60}{ms:8.1f} ms")
    print(f"Median {median(times.values()):.0f} ms, slowest {max(times.values()):.0f} ms")
    return max(times.values()) >= MAX_MS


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


if __name__ == "__main__":
    sys.exit(main())
