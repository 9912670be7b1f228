"""Django's database sessions, which never lose a guest.

A guest exists only as a session, and every site on one host name shares the `sessionid` cookie,
whatever its port. So each site also keeps its key in a cookie of its own name, and deletes no key
that it does not know.
"""

from collections.abc import Mapping
from typing import Any

from django.conf import settings
from django.contrib.sessions import middleware
from django.contrib.sessions.backends import db
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from accounts import hooks

GUEST_KEY = "guest"
COOKIE_PREFIX = "pyramid-session-"
MAX_KEYS_TRIED = 8


class SessionStore(db.SessionStore):
    loaded_key: str | None = None

    def load(self) -> dict[str, Any]:
        data = super().load()
        if not data:
            # It may be signed with another secret key, so it is left as it is.
            self._session_key = None
        self.loaded_key = self.session_key
        return data

    def flush(self) -> None:
        """However a login ends, the guest who was here before it is back."""
        guest_id, key = self.get(GUEST_KEY), self.session_key
        super().flush()
        if guest_id:
            self[GUEST_KEY] = guest_id
        if key and guest_id:
            self.save()
            hooks.session_moved(key, self.session_key, guest_id)
        if key:
            hooks.session_moved(key, None)

    def cycle_key(self) -> None:
        key = self.session_key
        super().cycle_key()
        if key:
            hooks.session_moved(key, self.session_key)

    def _validate_session_key(self, key: str | None) -> bool:
        return is_key(key)


class SocketSession(SessionStore):
    # Django would take it from the name of the class.
    key_salt = db.SessionStore().key_salt

    def flush(self) -> None:
        """A socket cannot hand the browser a new key, so the next page ends the stored login."""
        self.clear()


def is_key(text: str | None) -> bool:
    """A cookie can hold anything, such as a NUL, which PostgreSQL would refuse to look up."""
    return text is not None and 8 <= len(text) <= 40 and text.isascii() and text.isalnum()


def own_cookie() -> str:
    """Its name differs with the secret key and the database, so also for a restored copy."""
    database = settings.DATABASES["default"]
    return _cookie_for(repr([database.get(part) for part in ("NAME", "HOST", "PORT")]))


def _cookie_for(text: str) -> str:
    return COOKIE_PREFIX + salted_hmac("session-cookie", text, algorithm="sha256").hexdigest()[:8]


def session_key_in(cookies: Mapping[str, str]) -> str:
    """Of the keys that a browser holds, this site's. Usually that takes no query."""
    shared, own = cookies.get(settings.SESSION_COOKIE_NAME, ""), cookies.get(own_cookie(), "")
    # The site's own cookie has another name once its database has moved.
    others = (key for name, key in cookies.items() if name.startswith(COOKIE_PREFIX))
    keys = [*dict.fromkeys(filter(is_key, [shared, own, *others]))][:MAX_KEYS_TRIED]
    if len(keys) > 1 and not (own and own == shared):
        keys = [next((key for key in keys if SessionStore(key).load()), "")]
    return keys[0] if keys else ""


class SessionMiddleware(middleware.SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        request.session = SessionStore(session_key_in(request.COOKIES))

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        response = super().process_response(request, response)
        session = getattr(request, "session", None)
        if not isinstance(session, SessionStore) or not session.accessed:
            return response
        held, name, key = request.COOKIES, settings.SESSION_COOKIE_NAME, session.session_key
        is_foreign = held.get(name) != session.loaded_key
        if key is None:
            if is_foreign:
                response.cookies.pop(name, None)
            if session.loaded_key:
                response.delete_cookie(own_cookie())
            return response
        if name in response.cookies or held.get(own_cookie()) != key:
            _keep(response, own_cookie(), key)
        displaced = held.get(name, "") if name in response.cookies and is_foreign else ""
        # Its site has not yet made a cookie of its own.
        if is_key(displaced) and [*held.values()].count(displaced) == 1:
            _keep(response, _cookie_for(displaced), displaced)
        return response


def _keep(response: HttpResponse, name: str, key: str) -> None:
    secure, age = settings.SESSION_COOKIE_SECURE, settings.SESSION_COOKIE_AGE
    response.set_cookie(name, key, max_age=age, secure=secure, httponly=True, samesite="Lax")
