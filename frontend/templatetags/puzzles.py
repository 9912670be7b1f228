from typing import Any

from django import template

from accounts.models import User
from puzzles import showing

register = template.Library()


@register.simple_tag
def mistakes_of(player: User) -> dict[str, Any]:
    return showing.mistakes(player)
