"""Opens links as chat programs leave them, with the sentence's punctuation stuck to the end."""

from itertools import takewhile
from urllib.parse import quote, unquote

from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.urls import is_valid_path
from django.utils.deprecation import MiddlewareMixin
from django.utils.encoding import escape_uri_path

_NOT_PAGES = ("/api/", "/admin/")
_PROFILES = "/players/"
# Browsers give up after 20 redirects.
_MAX_TRIED_ONE_BY_ONE = 8


class PastedLinkMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        """Ahead of the view, where a race's code with a full stop would count as a wrong guess."""
        if not _is_page(request) or request.path.startswith(_PROFILES):
            return None
        path = page_meant(request.path)
        return _redirect(path, _query(request)) if path and path != request.path else None

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        """A name or a query can rightly end in punctuation, so it goes only once it is refused."""
        if response.status_code not in (400, 404) or not _is_page(request):
            return response
        path, query = request.path, _query(request)
        if path.startswith(_PROFILES) and _is_worth_trimming(path.removeprefix(_PROFILES)):
            return _redirect(path[:-1], query)
        if request.resolver_match and _is_worth_trimming(
            value := unquote(query.rpartition("=")[2])
        ):
            return _redirect(path, "".join(query.rpartition("=")[:2]) + quote(value[:-1], "+&,"))
        return response


def page_meant(path: str) -> str | None:
    """The page that ``path`` names, less any punctuation after it.

    >>> page_meant("/daily/)."), page_meant("/accounts/login/!"), page_meant("/nowhere.")
    ('/daily', '/accounts/login/', None)
    """
    tail = _tail(path)
    if not tail:
        return path
    head = path.removesuffix(tail)
    # The key in a mailed link can end in a hyphen, which its closing slash protects.
    to_slash = head + tail.partition("/")[0] + "/"
    return next(
        filter(is_valid_path, (to_slash, head) if "/" in tail else (head, f"{head}/")), None
    )


def _tail(text: str) -> str:
    return "".join(takewhile(lambda character: not character.isalnum(), reversed(text)))[::-1]


def _is_worth_trimming(text: str) -> bool:
    return 0 < len(_tail(text)) < min(len(text), _MAX_TRIED_ONE_BY_ONE + 1)


def _is_page(request: HttpRequest) -> bool:
    return request.method in ("GET", "HEAD") and not request.path.startswith(_NOT_PAGES)


def _query(request: HttpRequest) -> str:
    return str(request.META.get("QUERY_STRING", ""))


def _redirect(path: str, query: str) -> HttpResponse:
    return HttpResponseRedirect(escape_uri_path(path) + (f"?{query}" if query else ""))
