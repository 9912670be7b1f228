"""Rules as pages need them: in words for players, and as data for the browser's predictor."""

from typing import Any, NamedTuple

from games.engine import RULE_SETS, Rules
from games.solver.rates import WINNABLE_SHARE

_WORDS = {
    "classic": ("Classic", "Go through the stock as often as you like."),
    "one-pass": ("One pass", "The usual table rule: once through the stock."),
    "relaxed": ("Relaxed", "Three passes through the stock."),
    "microsoft": ("Microsoft", "Three passes, and the stock’s top card plays too."),
    "traditional": ("Traditional", "The original: one pass, open stock, clear all 52."),
    "par": ("Par Pyramid", "Clear early for a bonus; each card left costs a point."),
    "tuts-tomb": ("Tut’s Tomb", "Draw three, and pair a card with its only cover."),
    "giza": ("Giza", "No stock: eight open columns, and all 52 to clear."),
    "double": ("Double", "Two packs, nine rows, three passes, open stock."),
}


class RuleSet(NamedTuple):
    name: str
    title: str
    line: str
    winnable_share: float
    takes_house_rules: bool


def rule_sets() -> list[RuleSet]:
    return [
        RuleSet(name, *_WORDS[name], WINNABLE_SHARE[name], _takes_house_rules(name))
        for name in RULE_SETS
    ]


def rules_title(rules: Rules) -> str:
    """``Tut’s Tomb``, or ``Classic, 2 passes, overlap`` for house rules."""
    name, *options = str(rules).split(",")
    passes = "1 pass" if rules.passes == 1 else f"{rules.passes} passes"
    words = [passes if "=" in option else option.replace("-", " ") for option in options]
    return ", ".join([_WORDS[name][0], *words])


def rules_in_full(rules: Rules) -> list[str]:
    """All that a player at the table needs to know, a sentence to a rule."""
    has_stock = rules.deck_size > rules.layout.size
    times = {None: "as often as you like", 1: "once", 2: "twice"}.get(
        rules.passes, f"{rules.passes} times"
    )
    sentences = {
        "Remove two free cards that make 13. Ace is 1, Jack 11, Queen 12; a King goes alone.": True,
        f"The waste’s top card plays too. You can go through the stock {times}.": has_stock,
        "There is no stock. The lowest card of each column is free.": not has_stock,
        f"Each draw turns {rules.draw} cards, and only the last is playable.": rules.draw > 1,
        "The stock’s top card is face up and playable.": rules.open_stock,
        "A free card can pair with a card that it alone still covers.": rules.overlap,
        f"Clear all {rules.deck_size} cards to win.": rules.clear_all,
        "Clear the pyramid to win.": not rules.clear_all,
        "That earns 50, 35 or 20 on the first, second or third pass, less a point for every "
        "card left.": rules.scoring == "par",
    }
    return [sentence for sentence, applies in sentences.items() if applies]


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
        "rows": layout.rows,
        "columns": layout.columns,
        "pyramid_size": layout.pyramid_size,
        "deck_size": rules.deck_size,
        "to_clear": rules.to_clear,
        "passes": rules.passes,
        "draw": rules.draw,
        "open_stock": rules.open_stock,
        "overlap": rules.overlap,
        "scoring": rules.scoring,
    }


def rules_context(rules: Rules) -> dict[str, Any]:
    """What ``table.html`` needs to know of the rules in force."""
    return {
        "rules": table_rules(rules),
        "rules_title": rules_title(rules),
        "rules_in_full": rules_in_full(rules),
    }


def _takes_house_rules(name: str) -> bool:
    try:
        Rules.parse(f"{name},overlap")
    except ValueError:
        return False
    return True
