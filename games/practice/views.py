"""The table with undo and hints. The browser holds the game, so nothing is stored here."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from accounts.players import personal_page
from core.addresses import client_address
from core.crawlers import is_crawler, preview_only
from core.refusals import Refusal
from games import lookup
from games.deals import pool
from games.engine import Move, Position, new_seed
from games.play.replay import moves_of
from games.practice.hints import dealt_from
from games.rule_sets.table_rules import rules_context


@personal_page
def practice(request: HttpRequest) -> HttpResponse:
    if is_crawler(request):
        return preview_only(request)
    asked = request.GET
    if "game" in asked:
        game = lookup.open_game(asked["game"])
        moves = _first(moves_of(game), asked.get("move", "0"))
        return practice_table(request, {"game": game.public_id}, game.deal.position, moves)
    rules = pool.parse_rules(asked.get("rules", "classic"))
    difficulty, winnable = asked.get("difficulty", ""), asked.get("winnable") != "0"
    if difficulty:
        pool.check_difficulty(difficulty, rules, winnable)
    if "seed" in asked:
        deal = {"seed": asked["seed"], "rules": str(rules)}
        return practice_table(request, deal, dealt_from(asked["seed"], rules), [])
    # This deal is not stored, and so can never be live.
    address = client_address(request)
    if difficulty:
        seed, more = pool.shuffle_until_graded(difficulty, address).seed, {"difficulty": difficulty}
    elif winnable:
        seed, more = pool.shuffle_until_winnable(rules, address).seed, {}
    else:
        seed, more = new_seed(), {"winnable": "0"}
    return redirect(f"{request.path}?{urlencode({'seed': seed, 'rules': rules, **more})}")


def _first(moves: list[Move], count: str) -> list[Move]:
    if count not in map(str, range(len(moves) + 1)):
        raise Refusal("bad_move", _("That game has moves from 0 to %(last)d."), last=len(moves))
    return moves[: int(count)]


def practice_table(
    request: HttpRequest, deal: dict[str, str], dealt: Position, moves: list[Move], **more: str
) -> HttpResponse:
    """``deal`` names it to the route that gives hints. ``more`` is as js/practice/deal.js says."""
    page = {"deal": deal, "cards": [*map(str, dealt.cards)], "moves": [*map(str, moves)], **more}
    return render(request, "practice.html", {**rules_context(dealt.rules), "page": page})
