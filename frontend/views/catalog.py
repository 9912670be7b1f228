"""The translations of the browser's modules, as one cacheable script for each language."""

from functools import cache
from hashlib import sha256

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import translation
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog


def catalog_url(language: str) -> str | None:
    """None for a language with no translations, such as English, which then costs no request."""
    script, digest = _script(language)
    return reverse("catalog", args=[language], query={"v": digest}) if script else None


@require_safe
@gzip_page
def catalog(request: HttpRequest, language: str) -> HttpResponse:
    if language not in dict(settings.LANGUAGES):
        raise Http404
    script, digest = _script(language)
    # A page that was left open may ask for a version that is gone.
    caching = "max-age=31536000, immutable" if request.GET.get("v") == digest else "no-store"
    return HttpResponse(
        script, "text/javascript; charset=utf-8", headers={"Cache-Control": caching}
    )


@cache
def _script(language: str) -> tuple[bytes, str]:
    # Naming one app keeps the admin's own translations out.
    view = JavaScriptCatalog(packages=["frontend"])
    with translation.override(language):
        script = view.get(HttpRequest()).content
    return script if view.get_catalog() else b"", sha256(script).hexdigest()[:12]
