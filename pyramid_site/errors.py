"""Turns refusals and faults into JSON for the API and into pages for everything else."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext_lazy as _
from django.views import csrf, defaults

from core import database
from core.refusals import Refusal, unavailable


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, fault: Exception) -> HttpResponse | None:
        if isinstance(fault, database.OUTAGES):
            database.report_outage(fault)
            return _answer(request, unavailable())
        return _answer(request, fault) if isinstance(fault, Refusal) else None


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if _is_api(request):
        message = _("Send the csrftoken cookie's value as X-CSRFToken, from this site.")
        return _answer(request, Refusal("csrf", message, 403))
    return csrf.csrf_failure(request, reason)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if _is_api(request):
        return _answer(request, Refusal("malformed", _("The request could not be read.")))
    return defaults.bad_request(request, exception)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if _is_api(request):
        return _answer(request, Refusal("not_found", _("There is no such route."), 404))
    return defaults.page_not_found(request, exception)


def _is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def _answer(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    body = {"code": refusal.code, "message": refusal.message}
    if _is_api(request):
        response: HttpResponse = JsonResponse(body, status=refusal.status)
    else:
        # Naming the player in the header takes the database, which may be what failed.
        asker = request if refusal.status < 500 else None
        page = render_to_string("refusal.html", {**body, "status": refusal.status}, asker)
        response = HttpResponse(page, status=refusal.status)
    if refusal.retry_after is not None:
        response["Retry-After"] = refusal.retry_after
    return response
