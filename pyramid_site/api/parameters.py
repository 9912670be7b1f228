"""What each name in a route's path or query means. A route with an unknown one has no document."""

from typing import Any

from games.models import Game
from leaderboard.lookup import TABS


def _text(description: str, *examples: str, **schema: object) -> dict[str, Any]:
    shown = {"examples": list(examples)} if examples else {}
    return {"description": description, "schema": {"type": "string", **shown, **schema}}


PARAMETERS = {
    "public_id": _text("The `id` of a game or puzzle."),
    "code": _text("The code of a race, club or event."),
    "name": _text("An account's name."),
    "notice_id": _text("The `id` of an item of the inbox.", type="integer", minimum=0),
    "date": _text("A UTC date that has begun.", format="date"),
    "kind": _text("Which board.", enum=list(TABS)),
    "rules": _text("A rule set and any house rules.", "classic", "golf,wrap"),
    "status": _text("Only games with this status.", enum=Game.Status.values),
    "page": _text("From 1.", type="integer", minimum=1, maximum=9_999_999),
    "anew": _text("If present on a POST, an open game against the computer is left."),
    "figures": _text("If present, a seeker also learns who else is about."),
}
