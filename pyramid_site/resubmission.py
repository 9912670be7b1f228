"""Makes every form safe to send twice: the repeat gets the first answer, cookies and all.

A browser drops the answer to a first press when there is a second. If that answer logged the
player in, or out, running the form again could only fail. Django masks the CSRF token afresh on
each page, so two requests with the same fields and cookies are one form that was sent twice.
"""

from collections.abc import Callable, Mapping
from functools import partial
from time import sleep
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.core.cache.backends.locmem import LocMemCache
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.crypto import salted_hmac

from core import redis_status

REMEMBER_SECONDS = 60
# If the process that had the first request dies, the repeat takes over after this long.
CLAIM_SECONDS = 30
POLL_SECONDS = 0.05
_IN_PROGRESS = "in progress"

_local = LocMemCache("forms", {"OPTIONS": {"MAX_ENTRIES": 2000}})


class ResubmissionMiddleware:
    """It goes outside the session and CSRF middleware, to see the cookies that they set."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not _is_form(request):
            return self.get_response(request)
        key = _key(request, request.COOKIES)
        while not _ask_cache("add", key, _IN_PROGRESS, CLAIM_SECONDS):
            if isinstance(first := _ask_cache("get", key), tuple):
                location, cookies = first
                repeat = HttpResponseRedirect(location, headers={"Cache-Control": "no-store"})
                repeat.cookies = cookies
                return repeat
            sleep(POLL_SECONDS)

        response = self.get_response(request)
        if response.status_code != HttpResponseRedirect.status_code:
            # Every form that is accepted redirects. One that was refused may be tried again.
            _ask_cache("delete", key)
            return response
        # The browser may have taken the new cookies before the second press, or not.
        renewed = request.COOKIES | {name: each.value for name, each in response.cookies.items()}
        answer = (response["Location"], response.cookies)
        _ask_cache(
            "set_many", dict.fromkeys([key, _key(request, renewed)], answer), REMEMBER_SECONDS
        )
        return response


def _ask_cache(method: str, *arguments: object) -> Any:
    """The shared cache, or this process's own while Redis is away."""
    shared, local = (partial(getattr(each, method), *arguments) for each in (cache, _local))
    return redis_status.attempt(shared, otherwise=local) if settings.REDIS_URL else local()


def _is_form(request: HttpRequest) -> bool:
    return (
        request.method == "POST"
        and request.content_type == "application/x-www-form-urlencoded"
        and settings.CSRF_COOKIE_NAME in request.COOKIES
        and b"csrfmiddlewaretoken=" in request.body
    )


def _key(request: HttpRequest, cookies: Mapping[str, str]) -> str:
    """With the cookies in it, no other browser can be handed the answer."""
    ours = [
        cookies.get(name, "") for name in (settings.CSRF_COOKIE_NAME, settings.SESSION_COOKIE_NAME)
    ]
    sent = repr((request.get_full_path(), request.body, ours))
    return f"form:{salted_hmac('form', sent, algorithm='sha256').hexdigest()}"
