"""Rule sets as data, and their one spelling."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Literal

from games.engine.cards import PACK
from games.engine.layout import Layout
from games.engine.phrases import gettext as _

_SEVEN_ROWS = Layout(rows=7)
_PASSES = {"1": 1, "2": 2, "3": 3, "4": 4, "unlimited": None}
TAKE_NO_HOUSE_RULES = ("par", "tuts-tomb", "giza", "double")
_HOUSE_RULES = _("passes=1|2|3|4|unlimited, open-stock, overlap and clear-all")


@dataclass(frozen=True)
class Rules:
    """The rules of a game. The defaults are ``classic``.

    >>> str(Rules.parse("one-pass,overlap")), str(Rules.parse("relaxed,open-stock"))
    ('classic,passes=1,overlap', 'microsoft')
    """

    layout: Layout = _SEVEN_ROWS
    packs: int = 1
    passes: int | None = None
    """How often the stock can be gone through; ``None`` is without limit."""
    draw: int = 1
    open_stock: bool = False
    overlap: bool = False
    clear_all: bool = False
    scoring: Literal["pairs", "par"] = "pairs"

    @staticmethod
    @lru_cache(maxsize=256)
    def parse(text: str) -> "Rules":
        """Read a rule set's name and any house rules, or raise ``ValueError`` saying why not."""
        name, *options = (part.strip() for part in text.lower().split(","))
        if name not in RULE_SETS:
            known = ", ".join(RULE_SETS)
            raise ValueError(
                _("Unknown rule set %(name)r; choose from %(known)s.", name=name[:30], known=known)
            )
        if options and name in TAKE_NO_HOUSE_RULES:
            raise ValueError(_("The %(name)s rules take no house rules.", name=name))
        rules = RULE_SETS[name]
        for option in options:
            rules = _with_house_rule(rules, option)
        if len({option for option in options if option.startswith("passes=")}) > 1:
            raise ValueError(_("The house rules give two different numbers of passes; keep one."))
        return rules

    @cached_property
    def deck_size(self) -> int:
        return self.packs * len(PACK)

    @cached_property
    def to_clear(self) -> int:
        """How many cards must go for a win. They are the first positions of the deck."""
        return self.deck_size if self.clear_all else self.layout.pyramid_size

    def __str__(self) -> str:
        if self in _NAMES:
            return _NAMES[self]
        options = {
            f"passes={self.passes}": self.passes is not None,
            "open-stock": self.open_stock,
            "overlap": self.overlap,
            "clear-all": self.clear_all,
        }
        return ",".join(["classic", *(option for option, chosen in options.items() if chosen)])


RULE_SETS = MappingProxyType(
    {
        "classic": Rules(),
        "one-pass": Rules(passes=1),
        "relaxed": Rules(passes=3),
        "microsoft": Rules(passes=3, open_stock=True),
        "traditional": Rules(passes=1, open_stock=True, clear_all=True),
        "par": Rules(passes=3, open_stock=True, scoring="par"),
        "tuts-tomb": Rules(draw=3, overlap=True),
        "giza": Rules(Layout(rows=7, columns=8, column_depth=3), passes=1, clear_all=True),
        "double": Rules(Layout(rows=9), packs=2, passes=3, open_stock=True),
    }
)
_NAMES = {rules: name for name, rules in RULE_SETS.items()}


def _with_house_rule(rules: Rules, option: str) -> Rules:
    match option.split("="):
        case ["passes", count] if count in _PASSES:
            return replace(rules, passes=_PASSES[count])
        case ["open-stock"]:
            return replace(rules, open_stock=True)
        case ["overlap"]:
            return replace(rules, overlap=True)
        case ["clear-all"]:
            return replace(rules, clear_all=True)
    raise ValueError(
        _("Unknown house rule %(name)r; there are %(known)s.", name=option[:30], known=_HOUSE_RULES)
    )
