"""Stores each race's kind and places, each game's mode, and each contest's outcome."""

from typing import Any

from django.db import migrations
from django.db.models import F

from games.engine import Rules

# The computer's seconds for 28 cards when these games were played: Pyramid's, then the others'.
PACES = {"gentle": (300, 160), "steady": (180, 100), "swift": (90, 60)}


def fill_races(apps: Any, schema_editor: Any) -> None:
    races = apps.get_model("games", "Race").objects
    races.filter(capacity__gt=2).update(kind="room")
    races.filter(rated_round__gt=0).update(kind="matched")
    unplaced = races.filter(places__isnull=True).exclude(reason="").exclude(closed="cancelled")
    for winner in (None, 0, 1):
        places = {str(seat): 1 if winner in (None, seat) else 2 for seat in (0, 1)}
        unplaced.filter(winner=winner).update(places=places)


def fill_games(apps: Any, schema_editor: Any) -> None:
    games = apps.get_model("games", "Game").objects
    games.exclude(kind="solo").update(mode=F("kind"))
    games.filter(kind="solo", timed=True, pace="").update(mode="invite")
    games.exclude(pace="").filter(timed=False).update(mode="computer")
    games.exclude(pace="").filter(timed=True).update(mode="matched")
    games.filter(recording__isnull=False).update(mode="recording")


def fill_results(apps: Any, schema_editor: Any) -> None:
    results = apps.get_model("games", "Result").objects
    contests = results.filter(game__mode__in=["computer", "matched", "challenge", "recording"])
    last = 0
    while batch := list(
        contests.filter(pk__gt=last).select_related("game__challenge").order_by("pk")[:500]
    ):
        for result in batch:
            result.ghost_outcome, result.ghost_reason = decide(result.game, result.rules)
        results.bulk_update(batch, ["ghost_outcome", "ghost_reason"])
        last = batch[-1].pk


def decide(game: Any, rules: str) -> tuple[str, str]:
    if game.pace:
        parsed = Rules.parse(rules)
        card_ms = PACES[game.pace][parsed.matching != "thirteens"] * 1000 / 28
        ms, cleared = round(card_ms * parsed.to_clear), parsed.to_clear
    elif game.recording:
        ms, cleared = game.recording["points"][-1]
    elif game.challenge:
        ms, cleared = game.challenge.cleared_ms, game.challenge.cleared
    else:
        return "", ""
    own, ghost = (game.cleared, -game.cleared_ms), (cleared, -ms)
    has_left = game.recording and game.status in ("resigned", "expired")
    if has_left and (own <= ghost or game.time_ms < game.recording["time_ms"]):
        return "lost", "resigned"
    if own == ghost:
        return "drawn", "draw"
    reason = "first_to_count" if game.cleared == cleared else "more_cards"
    return "won" if own > ghost else "lost", reason


class Migration(migrations.Migration):
    dependencies = [("games", "0014_stored_facts"), ("matching", "0003_offer_no_recordings")]

    operations = [
        migrations.RunPython(fill, migrations.RunPython.noop)
        for fill in (fill_races, fill_games, fill_results)
    ]
