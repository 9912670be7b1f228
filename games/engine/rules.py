"""Rule sets as data, and their one spelling."""

from dataclasses import dataclass, fields, replace
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Literal

from games.engine.cards import KING, PACK
from games.engine.layout import Layout
from games.engine.phrases import gettext as _

Game = Literal["pyramid", "tri-peaks", "golf"]

_SEVEN_ROWS = Layout(rows=7)
_PASSES = {"1": 1, "2": 2, "3": 3, "4": 4, "unlimited": None}
_OF_PYRAMID = ("passes", "open-stock", "overlap", "clear-all")
_OF_GOLF = ("queen-on-king", "wrap")
_CHOICES = {
    _OF_PYRAMID: _("passes=1|2|3|4|unlimited, open-stock, overlap and clear-all"),
    _OF_GOLF: _("queen-on-king and wrap"),
}


@dataclass(frozen=True)
class Rules:
    """The rules of a game. The defaults are ``classic``.

    >>> str(Rules.parse("one-pass,overlap")), str(Rules.parse("relaxed,open-stock"))
    ('classic,passes=1,overlap', 'microsoft')

    Rules that no name and house rules give are spelled in full, and ``parse`` refuses them.

    >>> str(Rules(draw=3))
    'classic,draw=3'
    """

    layout: Layout = _SEVEN_ROWS
    packs: int = 1
    passes: int | None = None
    """How often the stock can be gone through; ``None`` is without limit."""
    draw: int = 1
    open_stock: bool = False
    overlap: bool = False
    clear_all: bool = False
    scoring: Literal["pairs", "par", "runs", "cards"] = "pairs"
    matching: Literal["thirteens", "neighbours"] = "thirteens"
    """Whether cards that make 13 go together, or a card goes on a waste card one rank away."""
    face_down: bool = False
    """Whether a card of the layout is face down until it comes free."""
    queen_on_king: bool = False
    wrap: bool = False
    """Whether King and Ace are neighbours. It includes ``queen_on_king``."""

    def __post_init__(self) -> None:
        if self.wrap:
            object.__setattr__(self, "queen_on_king", True)
        piles = self.passes, self.draw, self.open_stock, self.overlap, self.clear_all
        if self.matching == "neighbours" and piles != (1, 1, False, False, False):
            raise ValueError("Tri-Peaks and Golf have one pass, and none of Pyramid's options.")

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
        rules = RULE_SETS[name]
        for option in options:
            rules = _with_house_rule(name, rules, option)
        if len({option for option in options if option.startswith("passes=")}) > 1:
            raise ValueError(_("The house rules give two different numbers of passes; keep one."))
        return rules

    @cached_property
    def game(self) -> Game:
        if self.matching == "thirteens":
            return "pyramid"
        return "tri-peaks" if self.layout.rows else "golf"

    @cached_property
    def deck_size(self) -> int:
        return self.packs * len(PACK)

    @cached_property
    def to_clear(self) -> int:
        """How many cards must go for a win. They are the first positions of the deck."""
        if self.matching == "neighbours":
            return self.layout.size
        return self.deck_size if self.clear_all else self.layout.pyramid_size

    @cached_property
    def first_draw(self) -> int:
        """The position of the first card to draw. Any before it, past the layout, is waste."""
        return self.layout.size + (self.matching == "neighbours")

    @cached_property
    def goes_on(self) -> tuple[tuple[int, ...], ...]:
        """By the rank of the waste's top card, the ranks that may be played on it.

        >>> Rules.parse("golf").goes_on[KING], Rules.parse("golf,wrap").goes_on[KING]
        ((), (1, 12))
        """
        if self.matching != "neighbours":
            return ((),) * (KING + 1)
        on_ace = (2, KING) if self.wrap else (2,)
        on_king = (1,) * self.wrap + (KING - 1,) * self.queen_on_king
        return ((), on_ace, *((rank - 1, rank + 1) for rank in range(2, KING)), on_king)

    def __str__(self) -> str:
        if self in _NAMES:
            return _NAMES[self]
        pyramid = "double" if self.layout == RULE_SETS["double"].layout else "classic"
        name = pyramid if self.game == "pyramid" else self.game
        return ",".join([name, *_differences(self, RULE_SETS[name])])


_NEIGHBOURS = Rules(passes=1, scoring="cards", matching="neighbours")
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
        "tri-peaks": replace(
            _NEIGHBOURS, layout=Layout(rows=4, peaks=3), scoring="runs", face_down=True, wrap=True
        ),
        "golf": replace(_NEIGHBOURS, layout=Layout(rows=0, columns=7, column_depth=5)),
    }
)
_NAMES = {rules: name for name, rules in RULE_SETS.items()}

HOUSE_RULES = MappingProxyType(
    dict.fromkeys(RULE_SETS, _OF_PYRAMID)
    | dict.fromkeys(("par", "tuts-tomb", "giza", "tri-peaks"), ())
    | {"double": ("passes",), "golf": _OF_GOLF}
)
"""The house rules that each rule set takes, in the order of their spelling."""


def _with_house_rule(name: str, rules: Rules, option: str) -> Rules:
    taken, (kind, *value) = HOUSE_RULES[name], option.split("=", 1)
    if kind in taken:
        if kind != "passes" and not value:
            return replace(rules, **{kind.replace("-", "_"): True})  # type: ignore[arg-type]
        if kind == "passes" and value and value[0] in _PASSES:
            return replace(rules, passes=_PASSES[value[0]])
    if not taken:
        raise ValueError(_("The %(name)s rules take no house rules.", name=name))
    if taken not in _CHOICES:
        raise ValueError(
            _("The %(name)s rules take no house rules but passes=1|2|3|4|unlimited.", name=name)
        )
    known = _CHOICES[taken]
    if kind not in taken and kind in _OF_PYRAMID + _OF_GOLF:
        raise ValueError(
            _(
                "The house rule %(option)r belongs to another game; %(name)s takes %(known)s.",
                option=option[:30],
                name=name,
                known=known,
            )
        )
    raise ValueError(
        _("Unknown house rule %(name)r; there are %(known)s.", name=option[:30], known=known)
    )


def _differences(rules: Rules, base: Rules) -> list[str]:
    """Every field in which the rules are not the base, as an option."""
    options = []
    for field in fields(rules):
        name, value = field.name.replace("_", "-"), getattr(rules, field.name)
        if value == getattr(base, field.name) or (name == "queen-on-king" and rules.wrap):
            continue
        if isinstance(value, Layout):
            value = f"{value.peaks}x{value.rows}+{value.columns}x{value.column_depth}"
        options.append(
            name if value is True else f"{name}={'unlimited' if value is None else value}"
        )
    return options
