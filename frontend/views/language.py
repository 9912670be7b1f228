"""The page on which a player overrides their browser's language."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def language(request: HttpRequest) -> HttpResponse:
    """Django's own view cannot go back to the browser's choice."""
    offered, cookie = dict(settings.LANGUAGES), settings.LANGUAGE_COOKIE_NAME
    if request.method != "POST":
        chosen = request.COOKIES.get(cookie, "")
        return render(request, "language.html", {"chosen": chosen if chosen in offered else ""})
    back = request.GET.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, None)
    response = HttpResponseRedirect(back if is_ours and back.isprintable() else "/")
    if (chosen := request.POST.get("language", "")) in offered:
        age, secure = settings.SESSION_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
        response.set_cookie(cookie, chosen, max_age=age, secure=secure, samesite="Lax")
    else:
        response.delete_cookie(cookie)
    return response
