"""Stores the run of each game against a pace, and the name in each report about a club's."""

import re
from random import Random
from typing import Any

from django.db import migrations

from games.engine import Rules

# The computer's seconds for 28 cards in these games: Pyramid's, then the others'.
PACES = {"gentle": (300, 160), "steady": (180, 100), "swift": (90, 60)}
BATCH_SIZE = 500


def fill_runs(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("games", "Game").objects
    paced = games.exclude(pace="").filter(run__isnull=True).select_related("deal")
    while batch := list(paced[:BATCH_SIZE]):
        for game in batch:
            rules, random = Rules.parse(game.deal.rules), Random(game.public_id)
            seconds = PACES[game.pace][rules.matching != "thirteens"]
            time_ms = round(seconds * 1000 / 28 * rules.to_clear)
            early = [
                [round(time_ms / rules.to_clear * (cleared + random.uniform(-0.4, 0.4))), cleared]
                for cleared in range(1, rules.to_clear)
            ]
            points = [[0, 0], *early, [time_ms, rules.to_clear]]
            game.run = {"points": points, "status": "won", "time_ms": time_ms}
        games.bulk_update(batch, ["run"])


def fill_reports(apps: Any, schema_editor: Any) -> None:
    reports = apps.get_model("games", "Report").objects
    for report in reports.filter(seen__startswith="Club name: "):
        name = re.sub("[\u2068\u2069]", "", report.seen.splitlines()[0].removeprefix("Club name: "))
        reports.filter(pk=report.pk).update(club_name=name[:20])


class Migration(migrations.Migration):
    dependencies = [("games", "0017_results_that_stand")]
    operations = [
        migrations.RunPython(fill_runs, migrations.RunPython.noop),
        migrations.RunPython(fill_reports, migrations.RunPython.noop),
    ]
