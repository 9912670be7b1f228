"""Decides who a socket is and what it may follow."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.http import parse_cookie
from django.http.request import split_domain_port, validate_host
from django.utils.translation import gettext_lazy as _

from accounts.bans import refuse_if_banned
from accounts.models import User
from accounts.players import player_of
from accounts.sessions import SocketSession, session_key_in
from core import limits
from core.addresses import address_key
from core.languages import language_for
from core.refusals import Refusal
from games import lookup


@dataclass(slots=True, frozen=True)
class Admission:
    user_id: int | None
    session_key: str
    address: str
    origin: str
    game_id: int | None = None
    race_id: int | None = None
    login_hash: str = field(default="", repr=False)


def own_origin(scope: Mapping[str, Any]) -> str | None:
    """The socket's ``Origin``, if it is this site: any page can get a cookie sent."""
    origin, host = _header(scope, b"origin").lower(), _header(scope, b"host").lower()
    if settings.SITE_URL and origin == settings.SITE_URL:
        return origin
    scheme = urlsplit(settings.SITE_URL).scheme or "http"
    served = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    return origin if served and origin in (f"{scheme}://{host}", f"https://{host}") else None


def language_of(scope: Mapping[str, Any]) -> str:
    return language_for(_header(scope, b"cookie"), _header(scope, b"accept-language"))


def admit(scope: Mapping[str, Any], origin: str) -> Admission:
    address = address_key((scope.get("client") or [""])[0])
    limits.NEW_SOCKETS.spend(address)
    session_key = session_key_in(parse_cookie(_header(scope, b"cookie")))
    player = player_behind(session_key)
    user_id = player.pk if player else None
    who = (user_id, session_key if player else "", address, settings.INVITE_ORIGIN or origin)
    admitted = partial(Admission, *who, login_hash=player.get_session_auth_hash() if player else "")
    route = scope["url_route"]["kwargs"]
    if route.get("own"):
        if player is None:
            raise Refusal("logged_out", _("Play a game or log in first."), 401)
        return admitted()
    if "code" in route:
        return admitted(race_id=lookup.race_by_code(route["code"], address, player).pk)
    game = lookup.bare_game(route.get("public_id", ""))
    if game.user_id != user_id:
        raise Refusal("not_yours", _("Only its player can connect to a game."), 404)
    if game.seat_id is not None:
        raise Refusal("not_found", _("This game is played over its race's socket."), 404)
    return admitted(game_id=game.pk)


def check_access(admission: Admission) -> None:
    """Refuse a socket whose login has ended, or whose player has been banned."""
    player = player_behind(admission.session_key)
    if (player.pk if player else None) != admission.user_id:
        raise Refusal("logged_out", _("This login has ended. Reload the page."), 401)


def player_behind(session_key: str) -> User | None:
    player = player_of(SocketSession(session_key))
    if player is not None:
        refuse_if_banned(player)
    return player


def _header(scope: Mapping[str, Any], name: bytes) -> str:
    return next((value.decode("latin-1") for key, value in scope["headers"] if key == name), "")
