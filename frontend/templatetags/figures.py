from datetime import UTC, datetime

from django import template
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from core import dates
from core.numbers import percent
from games.clock import clock, tenths
from games.daily import sharing
from games.engine import Rules
from games.models import Game
from games.rule_sets.words import rules_title, title_in_game

register = template.Library()
register.filter("day", dates.written, expects_localtime=True)
register.filter(clock)
register.filter(percent)
register.filter(tenths)


@register.filter
def local_time(moment: datetime, style: str = "deadline") -> SafeString:
    """In UTC, until ``js/local-time.js`` puts it in the reader's zone."""
    pattern = {"full": gettext("j F Y, H:i"), "date": gettext("j F Y")}.get(style, "l H:i")
    written = dates.written(moment.astimezone(UTC), pattern)
    tag = '<local-time datetime="{}" data-style="{}">{} UTC</local-time>'
    return format_html(tag, moment.isoformat(), style, written)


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


_SQUARES = {
    sharing.SKY: "sky",
    sharing.CLEARED: "cleared",
    sharing.EARLIER: "earlier",
    sharing.QUICK: "quick",
    sharing.SLOW: "slow",
    sharing.LEFT: "left",
    sharing.PERFECT: "perfect",
    sharing.FLAME: "flame",
}


@register.filter
def drawn(shared: str) -> SafeString:
    """Emoji as squares that CSS paints, so they need no font and a screen reader skips them."""
    marked = {
        ord(emoji): f'<span class="emoji {name}" aria-hidden="true">{emoji}</span>'
        for emoji, name in _SQUARES.items()
    }
    return SafeString(escape(shared).translate(marked))
