from typing import Any

from django import template

from accounts.models import User
from matching import board, skill
from matching.models import Rating

register = template.Library()


@register.inclusion_tag("matching/rating.html")
def rating_panel(subject: User | None) -> dict[str, Any]:
    rating = Rating.objects.filter(user=subject.pk).first() if subject else None
    if not (subject and rating):
        return {}
    return {
        "rating": rating,
        "races_left": skill.PROVISIONAL_RACES - rating.races,
        "percentile": board.percentile(rating),
        "chart": board.chart(subject),
    }
