"""Turns refusals and faults into JSON for the API and into pages for everything else."""

import logging
import sys
from functools import cache

from django.contrib.sessions.exceptions import SessionInterrupted
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import REASON_BAD_ORIGIN, REASON_BAD_REFERER
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext_lazy as _
from django.views import csrf, defaults

from accounts.locks import gone
from core import database
from core.refusals import Refusal, unavailable

logger = logging.getLogger(__name__)

_OTHER_ORIGIN = tuple(each.partition("%")[0] for each in (REASON_BAD_ORIGIN, REASON_BAD_REFERER))
_OTHER_ADDRESS = _(
    "This site was reached by an address that it does not know as its own. "
    "If you run it, set PYRAMID_SITE_URL to that address, and have any proxy pass on Host."
)


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, fault: Exception) -> HttpResponse | None:
        if isinstance(fault, database.OUTAGES):
            return _outage(request, fault)
        if database.is_lost_reference(fault):
            return _answer(request, gone())
        return _answer(request, fault) if isinstance(fault, Refusal) else None


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if reason.startswith(_OTHER_ORIGIN):
        return _other_address(request, "csrf", 403)
    if _is_api(request):
        message = _("Send the csrftoken cookie's value as X-CSRFToken, from this site.")
        return _answer(request, Refusal("csrf", message, 403))
    return csrf.csrf_failure(request, reason)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, SessionInterrupted):
        # Django takes any failure to save a session for a log-out in another tab.
        update = exception.__context__
        if update and isinstance(update.__context__, database.OUTAGES):
            return _outage(request, update.__context__)
        return _answer(request, gone())
    if isinstance(exception, DisallowedHost):
        return _other_address(request, "malformed", 400)
    if _is_api(request):
        return _answer(request, Refusal("malformed", _("The request could not be read.")))
    return defaults.bad_request(request, exception)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if _is_api(request):
        return _answer(request, Refusal("not_found", _("There is no such route."), 404))
    return defaults.page_not_found(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    """The database can also fail outside a view, as when a session is saved."""
    if isinstance(fault := sys.exception(), database.OUTAGES):
        return _outage(request, fault)
    return defaults.server_error(request)


def answer_unavailable(request: HttpRequest) -> HttpResponse:
    return _answer(request, unavailable())


@cache
def queue_is_full(language: str, is_own_fault: bool, is_api: bool, reloads: bool) -> HttpResponse:
    """For a request that was never begun, and so is safe to send again. It needs no database."""
    code, status = ("rate_limited", 429) if is_own_fault else ("unavailable", 503)
    headers = {"Retry-After": "2", "X-Queue": "full", "Cache-Control": "no-store"}
    with translation.override(language):
        body = {"code": code, "message": str(_("The site is very busy. Try again in a moment."))}
        if is_api:
            return JsonResponse(body, status=status, headers=headers)
        page = render_to_string("refusal.html", body | {"status": status})
    headers |= {"Refresh": "3"} if reloads else {}
    return HttpResponse(page, status=status, headers=headers)


def _outage(request: HttpRequest, fault: BaseException) -> HttpResponse:
    database.report_outage(fault)
    return _answer(request, unavailable())


def _other_address(request: HttpRequest, code: str, status: int) -> HttpResponse:
    logger.warning(
        "Host %.100r with Origin %.100r is not this site. If it should be, set PYRAMID_SITE_URL.",
        request.headers.get("Host"),
        request.headers.get("Origin"),
    )
    return _answer(request, Refusal(code, _OTHER_ADDRESS, status), is_other_address=True)


def _is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def _answer(request: HttpRequest, refusal: Refusal, is_other_address: bool = False) -> HttpResponse:
    body = {"code": refusal.code, "message": refusal.message}
    if _is_api(request):
        response: HttpResponse = JsonResponse(body, status=refusal.status)
    else:
        # Naming the player in the header takes the database, which may be what failed.
        asker = request if refusal.status < 500 and not is_other_address else None
        context = {**body, "status": refusal.status, "is_other_address": is_other_address}
        page = render_to_string("refusal.html", context, asker)
        response = HttpResponse(page, status=refusal.status)
    if refusal.retry_after is not None:
        response["Retry-After"] = refusal.retry_after
    return response
