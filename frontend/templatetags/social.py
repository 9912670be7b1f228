"""What pages need to know of clubs, the inbox, past opponents and a challenge's answers."""

from typing import Any

from django import template
from django.db.models import OuterRef, Subquery

from games.models import Game
from games.review import challenges
from leaderboard import paging
from social import clubs, greeting, invitations, opponents

register = template.Library()
ANSWER_ROWS, LATER_TRIES_SHOWN = 50, 20
CLUBS_SHOWN = 4


@register.simple_tag(takes_context=True)
def player_reach(context: template.Context) -> greeting.Reach:
    player = context.get("player")
    return greeting.reach_of(player.pk) if player else greeting.Reach()


@register.simple_tag(takes_context=True)
def recent_opponents(context: template.Context) -> list[opponents.Opponent]:
    return opponents.recent(context["player"])


@register.simple_tag(takes_context=True)
def own_clubs(context: template.Context) -> dict[str, Any]:
    """The first few clubs, each with whether it has a room going."""
    mine = [member.club for member in clubs.of(context["player"])]
    shown = [(club, invitations.room_of(club) is not None) for club in mine[:CLUBS_SHOWN]]
    return {"shown": shown, "has_more": len(mine) > CLUBS_SHOWN}


@register.simple_tag(takes_context=True)
def answers_seen(context: template.Context, game: Game) -> dict[str, Any]:
    """A challenger sees every answer, and anyone else only their own place."""
    player = context.get("player")
    if not player:
        return {}
    if game.user_id != player.pk:
        return {"place": challenges.place_of(player, game)}
    number = paging.parse_page(context["request"].GET.get("answers"))
    nickname = Subquery(clubs.nicknames_known_to(game.user, OuterRef("user"))[:1])
    ranked = challenges.ranked_answers(game).annotate(nickname=nickname)
    later = challenges.later_tries(game).annotate(nickname=nickname)
    return {
        "ranked": paging.page_of(ranked[paging.window(number, ANSWER_ROWS)], number, ANSWER_ROWS),
        "later": list(later[:LATER_TRIES_SHOWN]),
        "place": game.challenge and challenges.place_of(player, game.challenge),
    }


register.filter("answer_outcome", challenges.outcome_of)
