from dataclasses import asdict
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from frontend.finding.about import GAMES
from frontend.picker import odds
from frontend.views.lessons import FIRST_GAMES, OPENING, OPENING_SEED
from games.engine import RULE_SETS, shuffle
from games.rule_sets.table_rules import table_rules
from games.rule_sets.words import rule_sets, rules_in_full
from games.solver import rates

PAIRS = (("AS", "QH"), ("2D", "JC"), ("3C", "TH"), ("4H", "9S"), ("5S", "8D"), ("6D", "7C"))


@require_safe
def how_to_play(request: HttpRequest) -> HttpResponse:
    context = {
        "first_games": {name: _first_game(name) for name in FIRST_GAMES},
        "opening": {
            "rules": table_rules(RULE_SETS["classic"]),
            "cards": list(map(str, shuffle(OPENING_SEED))),
            "steps": list(map(asdict, OPENING)),
        },
        "opening_seed": OPENING_SEED,
        "pairs": PAIRS,
        "peaks_rules": rules_in_full(RULE_SETS["tri-peaks"]),
        "golf_rules": rules_in_full(RULE_SETS["golf"]),
        "rule_sets": [
            (each, odds(RULE_SETS[each.name]), rules_in_full(RULE_SETS[each.name]))
            for each in rule_sets()
        ],
        "winnable": rates.WINNABLE_SHARE["classic"],
        "winnable_by_game": [game.winnable() for game in GAMES.values()],
        "buried": rates.BURIED_SHARE,
        "strategies": {name.split("-")[0]: won for name, won in rates.STRATEGY_SHARE.items()},
    }
    return render(request, "how-to-play.html", context)


def _first_game(name: str) -> dict[str, Any]:
    game = FIRST_GAMES[name]
    cards = game.cards.split()
    return {
        "rules": table_rules(game.rules) | {"deck_size": len(cards)},
        "full_rules": GAMES[name].rules,
        "cards": cards,
        "lessons": list(map(asdict, game.lessons)),
        "cleared": game.cleared,
        "parting": game.parting,
    }
