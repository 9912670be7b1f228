from django import template

from accounts.models import User
from practice import results

register = template.Library()


@register.simple_tag
def undo_tallies(player: User | None) -> list[results.Tally]:
    return results.tallies(player) if player else []
