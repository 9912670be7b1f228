from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.engine import Rules
from games.engine.layout import Layout
from games.solver import rates
from games.views.rule_sets import rule_sets, rules_in_full
from games.views.table_rules import table_rules

# Four rows and a stock of three. Each card has one partner, so no order of play can lose it.
FIRST_GAME = ("TD", "6H", "7C", "JC", "2D", "8S", "KS", "9H", "4C", "QD", "5D", "3H", "AS")
PAIRS = (("AS", "QH"), ("2D", "JC"), ("3C", "TH"), ("4H", "9S"), ("5S", "8D"), ("6D", "7C"))


@require_safe
def how_to_play(request: HttpRequest) -> HttpResponse:
    rules = table_rules(Rules(Layout(rows=4))) | {"deck_size": len(FIRST_GAME)}
    context = {
        "first_game": {"rules": rules, "cards": FIRST_GAME},
        "pairs": PAIRS,
        "rule_sets": [(each, rules_in_full(Rules.parse(each.name))) for each in rule_sets()],
        "winnable": rates.WINNABLE_SHARE["classic"],
        "buried": rates.BURIED_SHARE,
        "strategies": {name.split("-")[0]: won for name, won in rates.STRATEGY_SHARE.items()},
    }
    return render(request, "how-to-play.html", context)
