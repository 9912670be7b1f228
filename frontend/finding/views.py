from collections.abc import Callable

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import render
from django.urls import is_valid_path, path, re_path, resolve
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from frontend.finding import pages
from games.links import origin_of

# Nothing there is listed, and some of it is work. Other pages say `noindex` for themselves.
NOT_CRAWLED = (
    *("/accounts/", "/admin/", "/api/", "/daily/", "/language", "/practice", "/puzzles"),
    *("/report", "/solve/", "/*?*deck=", "/*?*month=", "/*?*page="),
)
# They fetch a link that somebody has shared, and list nothing.
PREVIEWERS = ("Twitterbot", "facebookexternalhit", "LinkedInBot", "Discordbot", "TelegramBot")


class NoIndexMiddleware:
    """As a header, so that it covers downloads and the admin too."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        if response.status_code >= 400 or not pages.is_listed(request):
            response["X-Robots-Tag"] = "noindex"
        return response


@require_safe
@cache_control(max_age=3600)
def robots(request: HttpRequest) -> HttpResponse:
    lines = [*(f"User-agent: {name}" for name in PREVIEWERS), "Allow: /", "", "User-agent: *"]
    if settings.IN_SEARCH:
        lines += [f"Disallow: {each}" for each in NOT_CRAWLED]
        lines += ["", f"Sitemap: {origin_of(request)}/sitemap.xml"]
    else:
        lines.append("Disallow: /")
    return HttpResponse("\n".join(lines) + "\n", "text/plain; charset=utf-8")


@require_safe
@cache_control(max_age=3600)
def sitemap(request: HttpRequest) -> HttpResponse:
    if not settings.IN_SEARCH:
        raise Http404
    context = {"origin": origin_of(request), "pages": map(pages.versions, pages.PUBLIC)}
    return render(request, "finding/sitemap.xml", context, "application/xml; charset=utf-8")


@require_safe
def in_language(request: HttpRequest) -> HttpResponse:
    """The middleware has chosen the language. Only public pages have such an address."""
    page = pages.split(request.path)[1]
    if page in pages.PUBLIC:
        view, arguments, options = resolve(page)
        response: HttpResponse = view(request, *arguments, **options)
        return response
    if pages.split(page)[0] or not is_valid_path(page):
        raise Http404
    return HttpResponseRedirect(request.get_full_path().removeprefix(request.path[:3]))


urlpatterns = [
    path("robots.txt", robots),
    path("sitemap.xml", sitemap),
    re_path(rf"^(?:{'|'.join(pages.PREFIXED)})/(?:.*[0-9A-Za-z])?\Z", in_language),
]
