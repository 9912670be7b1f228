"""Tells a player, on any page, what a moderator has done to them."""

from typing import Any

from django import template

from accounts import bans

register = template.Library()


@register.inclusion_tag("moderation/notices.html", takes_context=True)
def moderation_notices(context: template.Context) -> dict[str, Any]:
    player = context.get("player")
    if not player:
        return {}
    ban = bans.active_ban(player)
    return {"ban": ban and bans.refusal(ban), "renamed": player if player.rename_reason else None}
