"""Rules as data for the browser's predictor, with their words for the table's menu."""

from typing import Any

from games.engine import Rules
from games.views.rule_sets import GAME_TITLES, reminder, rules_in_full, rules_title, title_in_game

_SENT_AS_THEY_ARE = (
    *("game", "deck_size", "to_clear", "scoring", "matching", "goes_on", "face_down"),
    *("first_draw", "passes", "draw", "open_stock", "overlap"),
)


def table_rules(rules: Rules) -> dict[str, Any]:
    """The ``Rules`` of ``js/engine/position.js``."""
    layout = rules.layout
    return {
        "name": str(rules),
        "slots": [
            {
                "row": slot.row,
                "x": slot.x,
                "covers": [at for at in range(layout.size) if slot.covers >> at & 1],
            }
            for slot in layout.slots
        ],
        "shape": "columns" if not layout.rows else "peaks" if layout.peaks > 1 else "pyramid",
        "rows": layout.rows,
        "columns": layout.columns,
        "pyramid_size": layout.pyramid_size,
        **{name: getattr(rules, name) for name in _SENT_AS_THEY_ARE},
    }


def rules_context(rules: Rules) -> dict[str, Any]:
    """What ``table.html`` needs to know of the rules in force."""
    return {
        "rules": table_rules(rules),
        "game_title": GAME_TITLES[rules.game],
        "rules_title": rules_title(rules),
        "title_in_game": title_in_game(rules),
        "rules_in_full": rules_in_full(rules),
        "reminder": reminder(rules),
    }
