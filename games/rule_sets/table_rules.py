"""Rules as data for the browser's predictor, with their words for the table's menu."""

from typing import Annotated, Any, Literal, TypedDict

from django.utils.translation import get_language
from msgspec import Meta

from core import caching
from games.engine import Rules
from games.rule_sets.words import GAME_TITLES, reminder, rules_in_full, rules_title, title_in_game
from games.shapes import RulesText


class SlotView(TypedDict):
    """Where a card lies: `x` is in half card widths, and `covers` are the positions on it."""

    row: int
    x: int
    covers: list[int]


class TableRules(TypedDict):
    name: RulesText
    game: str
    slots: list[SlotView]
    shape: Literal["pyramid", "peaks", "columns"]
    rows: int
    columns: int
    pyramid_size: Annotated[int, Meta(description="Cards laid out, in any of the games.")]
    deck_size: int
    to_clear: int
    scoring: str
    matching: str
    goes_on: Annotated[
        tuple[tuple[int, ...], ...],
        Meta(description="By the waste's rank, from Ace at 1, the ranks that may be played on it."),
    ]
    face_down: bool
    first_draw: Annotated[int, Meta(description="The position of the stock's first card.")]
    passes: Annotated[int | None, Meta(description="Through the stock; null is without limit.")]
    draw: int
    open_stock: bool
    overlap: bool


def table_rules(rules: Rules) -> TableRules:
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
        "game": rules.game,
        "deck_size": rules.deck_size,
        "to_clear": rules.to_clear,
        "scoring": rules.scoring,
        "matching": rules.matching,
        "goes_on": rules.goes_on,
        "face_down": rules.face_down,
        "first_draw": rules.first_draw,
        "passes": rules.passes,
        "draw": rules.draw,
        "open_stock": rules.open_stock,
        "overlap": rules.overlap,
    }


def rules_context(rules: Rules) -> dict[str, Any]:
    """What ``table.html`` needs to know of the rules in force."""
    return dict(caching.value((rules, get_language()), lambda: _rules_context(rules)))


def _rules_context(rules: Rules) -> dict[str, Any]:
    return {
        "rules": table_rules(rules),
        "game_title": GAME_TITLES[rules.game],
        "rules_title": rules_title(rules),
        "title_in_game": title_in_game(rules),
        "rules_in_full": rules_in_full(rules),
        "reminder": reminder(rules),
    }
