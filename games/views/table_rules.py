"""Rules as data for the browser's predictor, with their words for the table's menu."""

from typing import Any

from games.engine import Rules
from games.views.rule_sets import rules_in_full, rules_title


def table_rules(rules: Rules) -> dict[str, Any]:
    """The ``Rules`` of ``js/engine/position.js``."""
    layout = rules.layout
    as_they_are = ("deck_size", "to_clear", "passes", "draw", "open_stock", "overlap", "scoring")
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
        "rows": layout.rows,
        "columns": layout.columns,
        "pyramid_size": layout.pyramid_size,
        **{name: getattr(rules, name) for name in as_they_are},
    }


def rules_context(rules: Rules) -> dict[str, Any]:
    """What ``table.html`` needs to know of the rules in force."""
    return {
        "rules": table_rules(rules),
        "rules_title": rules_title(rules),
        "rules_in_full": rules_in_full(rules),
    }
