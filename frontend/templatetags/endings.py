"""An ending's facts, a player's milestones, and the picture that goes with a link."""

from dataclasses import asdict
from typing import Any

from django import template
from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.html import escape
from django.utils.safestring import SafeString

from accounts.bans import active_ban
from accounts.models import User
from accounts.players import current_player
from daily import sharing
from endings.facts import facts_of
from endings.milestones import MILESTONES, career_of
from games.links import origin_of
from games.models import Game
from leaderboard.models import Tally

register = template.Library()
_SQUARES = {
    sharing.SKY: "sky",
    sharing.CLEARED: "cleared",
    sharing.EARLIER: "earlier",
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


@register.simple_tag(takes_context=True)
def ending_facts(context: template.Context, game: Game) -> dict[str, Any] | None:
    """So that a game which has ended needs no request to say all it knows."""
    request: HttpRequest = context["request"]
    if game.is_playing:
        return None
    return asdict(facts_of(game, current_player(request), origin_of(request)))


@register.inclusion_tag("leaderboard/milestones.html")
def milestones(subject: User, tallies: list[Tally], days: int, is_own: bool) -> dict[str, Any]:
    """From rows that the page has read already. Only their player sees those still to come."""
    career = career_of(tallies, days)
    reached = [each for each in MILESTONES if each.is_reached(career)]
    # Of each figure's goals, the nearest.
    ahead = {each.figure: each for each in reversed(MILESTONES) if each not in reached}
    coming = [(each, each.progress(career)) for each in MILESTONES if each in ahead.values()]
    if active_ban(subject):
        return {}
    return {"reached": reached, "coming": coming if is_own else [], "total": len(MILESTONES)}


@register.inclusion_tag("parts/preview.html", takes_context=True)
def preview(context: template.Context, name: str) -> dict[str, Any]:
    """``name`` is that of a picture in ``images/previews``."""
    request: HttpRequest | None = context.get("request")
    url = request and origin_of(request) + static(f"images/previews/{name}.png")
    return {"name": name, "url": url}
