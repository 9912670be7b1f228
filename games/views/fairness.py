"""How deals are made, and the check of one game's shuffle."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import current_player
from games import lookup
from games.engine import Rules
from games.links import origin_of
from games.play.state import game_view
from games.views.rule_sets import rules_context


@require_safe
def fairness(request: HttpRequest) -> HttpResponse:
    return render(request, "fairness.html")


@require_safe
@never_cache
def shuffle(request: HttpRequest, public_id: str) -> HttpResponse:
    game = lookup.game_for(current_player(request), public_id)
    context = {
        **rules_context(Rules.parse(game.deal.rules)),
        "game": game_view(game, origin_of(request)),
    }
    return render(request, "shuffle.html", context)
