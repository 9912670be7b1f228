"""The guest who was in a browser before the account that is logged in there."""

from typing import TypedDict

from django.db.models import Exists, OuterRef, Q
from django.http import HttpRequest

from accounts.bans import active_ban
from accounts.models import User
from accounts.players import guest_of

# In the session: whether this login has said that the guest's things are its own. That covers
# the games with undo that only the browser holds, so there may be an answer and no guest.
ANSWER_KEY, MINE, APART = "guest_is", "mine", "apart"
_WORTHLESS = ("seek",)


class Unclaimed(TypedDict):
    """A guest in this browser, whom the account has neither claimed nor declined."""

    name: str
    games: int


def unclaimed(request: HttpRequest) -> User | None:
    if not request.user.is_authenticated or ANSWER_KEY in request.session:
        return None
    guest = guest_of(request.session)
    return guest if guest and not active_ban(guest) else None


def view_of(guest: User) -> Unclaimed:
    return {"name": guest.username, "games": guest.games.count() + guest.undo_games.count()}


def has_anything(guest: User) -> bool:
    """Asked of every table, so that a new feature's rows count without being listed."""
    owned = [
        Exists(each.related_model._base_manager.filter(**{each.field.name: OuterRef("pk")}))
        for each in User._meta.related_objects
        if each.name not in _WORTHLESS
    ]
    return User.objects.filter(Q(*owned, _connector=Q.OR), pk=guest.pk).exists()


def is_declined(sign_up: HttpRequest) -> bool:
    """A banned guest cannot be declined, or signing up would end any ban."""
    guest = guest_of(sign_up.session)
    return bool(sign_up.POST.get("not_mine")) and not (guest and active_ban(guest))


def taken_by(sign_up: HttpRequest) -> User | None:
    return None if is_declined(sign_up) else guest_of(sign_up.session)
