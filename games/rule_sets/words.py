"""Rules in words for players."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext
from django_stubs_ext import StrOrPromise

from games.engine import RULE_SETS, Rules
from games.engine.rules import HOUSE_RULES
from games.solver.rates import WINNABLE_SHARE

_WORDS = {
    "classic": (_("Classic"), _("Go through the stock as often as you like.")),
    "one-pass": (_("One pass"), _("The usual table rule: once through the stock.")),
    "relaxed": (_("Relaxed"), _("Three passes through the stock.")),
    "microsoft": (_("Microsoft"), _("Three passes, and the stock’s top card plays too.")),
    "traditional": (_("Traditional"), _("The original: one pass, open stock, clear all 52.")),
    "par": (_("Par Pyramid"), _("Clear early for a bonus; each card left costs a point.")),
    "tuts-tomb": (_("Tut’s Tomb"), _("Draw three, and pair a card with its only cover.")),
    "giza": (_("Giza"), _("No stock: eight open columns, and all 52 to clear.")),
    "double": (_("Double"), _("Two packs, nine rows, three passes, open stock.")),
    "tri-peaks": (_("Tri-Peaks"), _("Play one higher or one lower, and clear three peaks.")),
    "golf": (_("Golf"), _("Play one higher or one lower, and clear seven columns.")),
}
GAME_TITLES = {
    "pyramid": _("Pyramid Solitaire"),
    "tri-peaks": _("Tri-Peaks Solitaire"),
    "golf": _("Golf Solitaire"),
}
_IN_GAME = {
    "tri-peaks": _("Standard"),
    "golf": _("Standard"),
    "golf,queen-on-king": _("Queen on King"),
    "golf,wrap": _("Wrap"),
}
_HOUSE_RULES = {"open-stock": _("open stock"), "overlap": _("overlap"), "clear-all": _("clear all")}
_OTHER_HOUSE_RULES = {
    "passes=unlimited": _("unlimited passes"),
    "queen-on-king": _("Queen on King"),
    "wrap": _("wrap"),
}
_PASSES = {
    None: _("You can go through the stock as often as you like."),
    1: _("You can go through the stock once."),
    2: _("You can go through the stock twice."),
}


class RuleSet(NamedTuple):
    name: str
    title: StrOrPromise
    line: StrOrPromise
    winnable_share: float
    takes_house_rules: bool

    @property
    def passes(self) -> str:
        """As the house rule spells it."""
        return str(RULE_SETS[self.name].passes or "unlimited")

    @property
    def switches(self) -> str:
        """The house rules that the set has anyway."""
        rules = RULE_SETS[self.name]
        return " ".join(name for name in _HOUSE_RULES if getattr(rules, name.replace("-", "_")))


def rule_sets() -> list[RuleSet]:
    return [
        RuleSet(name, *_WORDS[name], WINNABLE_SHARE[name], "overlap" in HOUSE_RULES[name])
        for name in RULE_SETS
    ]


def rules_title(rules: Rules) -> str:
    """``Tut’s Tomb``, or ``Classic, 2 passes, overlap`` for house rules."""
    name, *options = str(rules).split(",")
    passes = ngettext("%(count)s pass", "%(count)s passes", rules.passes or 0)
    named = _HOUSE_RULES | _OTHER_HOUSE_RULES
    words = [named.get(option) or passes % {"count": rules.passes} for option in options]
    return ", ".join(map(str, [_WORDS[name][0], *words]))


def full_title(rules: Rules) -> str:
    """For someone who is not on the site: ``Golf Solitaire``, or ``Pyramid Solitaire (Giza)``."""
    game = str(GAME_TITLES[rules.game])
    if str(rules) in ("classic", rules.game):
        return game
    return _("%(game)s (%(rules)s)") % {"game": game, "rules": rules_title(rules)}


def title_in_game(rules: Rules) -> str:
    """For where the game is named already: ``Wrap``, and not ``Golf, wrap``."""
    return str(_IN_GAME.get(str(rules)) or rules_title(rules))


def reminder(rules: Rules) -> str:
    """What goes with what, in a line."""
    if rules.matching == "thirteens":
        return "A+Q · 2+J · 3+10 · 4+9 · 5+8 · 6+7 · K"
    return f"{_('One higher or lower.')} {_on_kings(rules)}"


def rules_in_full(rules: Rules) -> list[str]:
    """All that a player at the table needs to know, a sentence to a rule."""
    return _of_thirteens(rules) if rules.matching == "thirteens" else _of_neighbours(rules)


def _on_kings(rules: Rules) -> StrOrPromise:
    if rules.wrap:
        return _("King and Ace connect.")
    return (
        _("Only a Queen goes on a King.") if rules.queen_on_king else _("Nothing goes on a King.")
    )


def _of_neighbours(rules: Rules) -> list[str]:
    sentences: dict[StrOrPromise, bool] = {
        _("Play a free card that is one higher or one lower than the waste’s top card."): True,
        _on_kings(rules): True,
        _("Only a 2 goes on an Ace."): not rules.wrap,
        _("A card is free, and turns face up, once nothing covers it."): rules.face_down,
        _("Only the bottom card of each column is free."): rules.layout.rows == 0,
        _("Draw whenever you like. You can go through the stock once."): True,
        _("Cards played without a draw between them are a run, and score 10, 20, 30 and so on."): (
            rules.scoring == "runs"
        ),
        _("Clear the three peaks to win."): rules.layout.rows > 0,
        _("Clear the seven columns to win."): rules.layout.rows == 0,
    }
    return [str(sentence) for sentence, applies in sentences.items() if applies]


def _of_thirteens(rules: Rules) -> list[str]:
    has_stock = rules.deck_size > rules.layout.size
    passes = _PASSES.get(rules.passes) or ngettext(
        "You can go through the stock %(passes)d time.",
        "You can go through the stock %(passes)d times.",
        rules.passes or 0,
    )
    draw = ngettext(
        "Each draw turns %(draw)d card.",
        "Each draw turns %(draw)d cards, and only the last is playable.",
        rules.draw,
    )
    clear_all = ngettext(
        "Clear %(cards)d card to win.", "Clear all %(cards)d cards to win.", rules.deck_size
    )
    sentences: dict[StrOrPromise, bool] = {
        _(
            "Remove two free cards that make 13. Ace is 1, Jack 11, Queen 12; a King goes alone."
        ): True,
        " ".join(map(str, [_("The waste’s top card plays too."), passes])): has_stock,
        _("There is no stock. The bottom card of each column is free."): not has_stock,
        draw: rules.draw > 1,
        _("The stock’s top card is face up and playable."): rules.open_stock,
        _("A free card can pair with a card that it alone still covers."): rules.overlap,
        clear_all if rules.clear_all else _("Clear the pyramid to win."): True,
        _(
            "That earns 50, 35 or 20 on the first, second or third pass, less a point for every "
            "card left."
        ): rules.scoring == "par",
    }
    figures = {"passes": rules.passes, "draw": rules.draw, "cards": rules.deck_size}
    return [sentence % figures for sentence, applies in sentences.items() if applies]
