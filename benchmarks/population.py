"""Fills an empty SQLite database with players and results, for ``benchmarks.pages``.

Games are made in SQL and have no moves. Summaries are made from them by the site's own ledger.
"""

import datetime as dt

from django.core.management import call_command
from django.db import connection, transaction

from accounts.models import User
from accounts.names import shape_of
from games.deals import daily
from games.models import Deal
from leaderboard import checking, storage, summaries

DAYS = 8
RESULTS_PER_PLAYER = 10
# This player has one result in a hundred, and is slow enough to be last of the fastest.
VIEWER = 1

_COUNT_TO = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {})"
_STATEMENTS = """
INSERT INTO accounts_user (id, username, name_key, name_shape, password, email, is_guest,
    is_active, is_staff, is_superuser, date_joined, rename_reason)
{count_players} SELECT i, 'Player' || i, 'player' || i, shape_of('Player' || i), '!', '',
    i % 10 = 0, 1, 0, 0, '{start}', '' FROM n;

INSERT INTO accounts_ban (user_id, reason, issued_at)
SELECT id, 'Cheating', '{start}' FROM accounts_user WHERE id % 500 = 7;

CREATE TEMP TABLE plan AS {count_results} SELECT i,
    CASE WHEN i % 101 = 0 THEN {viewer} ELSE 2 + abs(random()) % ({players} - 1) END AS player,
    CASE WHEN i % 10 < 3 THEN 'daily' WHEN i % 10 = 3 THEN 'race' ELSE 'solo' END AS kind,
    CASE WHEN i % 10 = 4 THEN 'relaxed' ELSE 'classic' END AS rules,
    CASE WHEN abs(random()) % 10 < 6 THEN 'won' ELSE 'stuck' END AS outcome,
    CASE WHEN i % 101 = 0 THEN 400000 ELSE 40000 END + abs(random()) % 300000 AS time_ms,
    50 + abs(random()) % 60 AS moves,
    datetime('{start}', ((i - 1) * {seconds} / {results}) || ' seconds') AS at
FROM n;

INSERT INTO games_deal (id, rules, seed, commitment, cards, chosen_winnable, verdict, line,
    fewest_moves, searched, in_stock, created_at)
SELECT i + {days}, rules, printf('%064x', i), printf('%064x', i), '{cards}', 1, 'winnable', '',
    48, 1, 0, at FROM plan WHERE kind != 'daily';

INSERT INTO games_game (id, public_id, user_id, deal_id, mode, daily_id, attempt, pace, status,
    last_seq, cleared, cleared_ms, started_at, ends_at, time_ms)
SELECT i, printf('%016x', i), player, coalesce(day.deal_id, i + {days}), kind, day.id,
    CASE WHEN day.id THEN row_number() OVER (PARTITION BY day.id, player ORDER BY i) END,
    '', outcome, moves, 28, time_ms, at, at, time_ms
FROM plan LEFT JOIN games_dailydeal day ON kind = 'daily' AND day.date = date(at) ORDER BY i;

INSERT INTO games_result (game_id, user_id, rules, kind, outcome, score, cleared, moves, time_ms,
    ended_at, date, attempt, race_outcome, opponent_id, void_reason, ghost_outcome, ghost_reason)
SELECT i, player, rules, plan.kind, outcome, 400, 28, moves, plan.time_ms, at,
    CASE WHEN attempt THEN date(at) END, attempt,
    CASE WHEN plan.kind != 'race' THEN '' WHEN outcome = 'won' THEN 'won' ELSE 'lost' END,
    CASE WHEN plan.kind = 'race' THEN 1 + (player + i % 997) % {players} END, '', '', ''
FROM plan JOIN games_game ON id = i;

INSERT INTO matching_rating (user_id, mu, sigma, races, raced_at, listed)
SELECT id,
    CASE WHEN id = {viewer} THEN 900 ELSE 1000 + abs(random()) % 500 + abs(random()) % 500 END,
    60, 20, '{start}', NOT is_guest FROM accounts_user;

INSERT INTO matching_ratingchange (user_id, kind, delta, mu, at, game_id, outcome, opponent_id)
SELECT user_id, 'race', 0, 1400 + abs(random()) % 200, ended_at, game_id, race_outcome, opponent_id
FROM games_result WHERE kind = 'race'
"""


def populate(players: int) -> None:
    call_command("migrate", verbosity=0)
    first = daily.today() - dt.timedelta(DAYS - 1)
    cards = [daily.daily_for(first + dt.timedelta(days)).deal.cards for days in range(DAYS)]
    Deal.objects.update(searched=True, fewest_moves=48)
    results = players * RESULTS_PER_PLAYER
    script = _STATEMENTS.format(
        count_players=_COUNT_TO.format(players),
        count_results=_COUNT_TO.format(results),
        players=players,
        results=results,
        viewer=VIEWER,
        start=f"{first} 00:00:00",
        days=DAYS,
        seconds=DAYS * 24 * 60 * 60,
        cards=cards[0],
    )
    database = connection.connection
    database.create_function("shape_of", 1, shape_of)
    database.executescript("PRAGMA foreign_keys=OFF; PRAGMA cache_size=-500000")
    with transaction.atomic():
        for statement in script.split(";"):
            database.execute(statement)
        _summarise()


def _summarise() -> None:
    for batch in checking.batches(User.objects.all()):
        storage.save(summaries.from_results(batch).values())
