from typing import Any

from django import template

from accounts import guests
from accounts.players import guest_of

register = template.Library()


@register.inclusion_tag("account/guest-question.html", takes_context=True)
def guest_question(context: template.Context, onward: str = "") -> dict[str, Any]:
    request: Any = context.get("request")
    account = getattr(request, "user", None)
    if not (account and account.is_authenticated) or guests.ANSWER_KEY in request.session:
        return {}
    guest = guests.unclaimed(request)
    return {
        "is_asked": guest or not guest_of(request.session),
        "guest": guest and guests.view_of(guest),
        "account": account,
        "next": onward,
    }
