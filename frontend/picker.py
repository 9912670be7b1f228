"""What the picker offers: three games, their rules, and the odds that have been measured."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from core.numbers import percent
from games.engine import RULE_SETS, Rules
from games.engine.rules import HOUSE_RULES
from games.rule_sets.words import rule_sets, rules_title, title_in_game
from games.solver import rates

SWITCHES = ("open-stock", "overlap", "clear-all")
# Less would not show in a figure that is given to a tenth.
LEAST_UNKNOWN_SHOWN = 0.001


class Row(NamedTuple):
    name: str
    label: str
    line: str
    title: str
    odds: str
    passes: str
    switches: str
    """The house rules that the set has anyway."""
    takes: str
    """Those that can be added."""


def picker() -> dict[str, Any]:
    pyramids = [each for each in rule_sets() if RULE_SETS[each.name].game == "pyramid"]
    golfs = [
        ("golf", _("Nothing goes on a King.")),
        ("golf,queen-on-king", _("Only a Queen goes on a King.")),
        ("golf,wrap", _("King and Ace connect.")),
    ]
    peaks = _("King and Ace connect, and cards turn over as they come free.")
    measured = [Rules.parse(name) for name in rates.WINNABLE_SHARE]
    return {
        "rows": {
            "pyramid": [_row(each.name, str(each.line)) for each in pyramids],
            "tri-peaks": [_row("tri-peaks", peaks)],
            "golf": [_row(*golf) for golf in golfs],
        },
        "odds": {_key(rules): odds(rules) for rules in measured if _can_be_reached(rules)},
    }


def odds(rules: Rules) -> str:
    """A range, where the solver left some deals undecided."""
    share, unknown = rates.WINNABLE_SHARE[str(rules)], rates.UNKNOWN_SHARE.get(str(rules), 0)
    figures = {"share": percent(share), "most": percent(share + unknown)}
    if unknown < LEAST_UNKNOWN_SHOWN:
        return _("%(share)s winnable") % figures
    return _("%(share)s to %(most)s winnable") % figures


def _row(name: str, line: str) -> Row:
    rules = Rules.parse(name)
    takes = " ".join(HOUSE_RULES[name]) if rules.game == "pyramid" else ""
    label = title_in_game(rules)
    return Row(name, label, line, rules_title(rules), odds(rules), *_options(rules), takes)


def _options(rules: Rules) -> tuple[str, str]:
    switches = (name for name in SWITCHES if getattr(rules, name.replace("-", "_")))
    return str(rules.passes or "unlimited"), " ".join(switches)


def _can_be_reached(rules: Rules) -> bool:
    """By adding Pyramid's house rules to some rule set."""
    return "passes" in HOUSE_RULES[str(rules).partition(",")[0]]


def _key(rules: Rules) -> str:
    """As the picker's script names a choice, which it cannot spell."""
    return "/".join(["double" if rules.packs > 1 else "classic", *_options(rules)])
