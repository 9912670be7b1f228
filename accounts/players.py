"""Who is playing: the logged-in account, else the guest that the session remembers.

A guest is never logged in, so the account pages treat them as any other visitor. The session
goes on naming the guest while an account is logged in, until that account claims them.
"""

from collections.abc import Callable
from typing import Any

from django.contrib.auth import get_user
from django.contrib.sessions.backends.base import SessionBase
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponseBase
from django.utils.functional import SimpleLazyObject
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.bans import refuse_if_banned
from accounts.models import User
from accounts.names import guest_name
from accounts.sessions import GUEST_KEY
from core import limits
from core.addresses import client_address
from core.refusals import unavailable


def current_player(request: HttpRequest) -> User | None:
    if request.user.is_authenticated:
        return request.user
    if not hasattr(request, "_guest"):
        request.__dict__["_guest"] = guest_of(request.session)
    guest: User | None = request.__dict__["_guest"]
    return guest


def acting_player(request: HttpRequest) -> User:
    """The player behind a POST. A visitor becomes a guest; a banned player is refused."""
    player = current_player(request)
    if player is None:
        limits.NEW_GUESTS.spend(client_address(request))
        player = request.__dict__["_guest"] = create_guest()
        if request.session.session_key:
            request.session.cycle_key()
        request.session[GUEST_KEY] = player.pk
        return player
    refuse_if_banned(player)
    # Saving the session starts its year again, so only a year away forgets a guest.
    request.session.modified = True
    return player


def player_of(session: SessionBase) -> User | None:
    """The player of a session that came without a request, as a socket's does."""
    request = HttpRequest()
    request.session = session
    request.user = get_user(request)
    return current_player(request)


def guest_of(session: SessionBase) -> User | None:
    guest_id = session.get(GUEST_KEY)
    if guest_id is None:
        return None
    return next((u for u in User.objects.filter(pk=guest_id) if u.is_guest and u.is_active), None)


def create_guest() -> User:
    for digits in (2, 2, 3, 4, 5, 6, 6, 6):
        guest = User(username=guest_name(digits), is_guest=True)
        guest.set_unusable_password()
        try:
            with transaction.atomic():
                guest.save()
        except IntegrityError:
            continue
        return guest
    raise unavailable()


def personal_page(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """For a page that only reads, and that no cache may keep, as it depends on who asks."""
    return require_safe(never_cache(view))


def context(request: HttpRequest) -> dict[str, Any]:
    """Gives templates ``player``. Some error pages are drawn before there is a user."""
    if not hasattr(request, "user"):
        return {"player": None}
    return {"player": SimpleLazyObject(lambda: current_player(request))}
