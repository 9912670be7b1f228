"""The announcement and the terms. Every page asks for them, so each process keeps them briefly."""

from collections.abc import Mapping

from django.core.cache import caches
from django.db import transaction
from django.http import HttpRequest

from core import database
from pyramid_site.hosting.models import SiteText

KEPT_SECONDS = 30
_KEY = "site-texts"


def stored() -> dict[str, SiteText]:
    return SiteText.objects.in_bulk()


def current() -> dict[str, SiteText]:
    return database.kept(_KEY, KEPT_SECONDS, stored, fallback={})


def save(texts: Mapping[str, str]) -> None:
    """Text that is as it was keeps its date."""
    with transaction.atomic():
        for name, text in texts.items():
            if not text:
                SiteText.objects.filter(name=name).delete()
            elif not SiteText.objects.filter(name=name, text=text).exists():
                SiteText.objects.update_or_create(name=name, defaults={"text": text})
    caches["local"].delete(_KEY)


def context(request: HttpRequest) -> dict[str, object]:
    """Gives templates ``hosts``."""
    return {"hosts": current}
