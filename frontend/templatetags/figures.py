from django import template

from core.numbers import percent
from games.clock import clock, tenths
from games.engine import Rules
from games.models import Game
from games.views.rule_sets import rules_title, title_in_game

register = template.Library()
register.filter(clock)
register.filter(percent)
register.filter(tenths)


@register.filter
def over(moves: int, fewest: int) -> str:
    return f"+{moves - fewest}"


@register.filter
def titled(rules: str) -> str:
    return rules_title(Rules.parse(rules))


@register.filter
def titled_in_game(rules: str) -> str:
    return title_in_game(Rules.parse(rules))


@register.filter
def status_label(status: str) -> str:
    return str(Game.Status(status).label)


@register.filter
def whole_percent(share: float) -> int:
    return round(100 * share)
