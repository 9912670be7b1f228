"""Settles a site whose summaries were not known to be right, so that they are rebuilt."""

from typing import Any

from django.db import migrations

# Format 1 kept no note of a clock that ran back, and stored a time below 0 as 0.
MARK_WINS = """
    UPDATE games_game SET clock_ran_back = TRUE
    WHERE status = 'won' AND NOT clock_ran_back AND (time_ms = 0 OR EXISTS (
        SELECT 1 FROM games_move move
        JOIN games_move next ON next.game_id = move.game_id AND next.seq = move.seq + 1
        WHERE move.game_id = games_game.id AND next.at_ms < move.at_ms - 1000
    ))
"""


def mark_wins(apps: Any, schema_editor: Any) -> None:
    editions = apps.get_model("leaderboard", "Edition").objects
    editions.exclude(unchecked_since=None).delete()
    if not editions.exists():
        schema_editor.execute(MARK_WINS)


class Migration(migrations.Migration):
    dependencies = [("games", "0004_game_clock_ran_back"), ("leaderboard", "0002_edition")]

    operations = [migrations.RunPython(mark_wins, migrations.RunPython.noop)]
