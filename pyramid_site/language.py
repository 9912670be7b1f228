"""Chooses a request's language. The admin is not translated, so Django's part of it is not."""

from django.conf import settings
from django.http import HttpRequest
from django.middleware.locale import LocaleMiddleware
from django.utils import translation

from frontend.finding import pages


class LanguageMiddleware(LocaleMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        if request.path.startswith("/admin/"):
            translation.activate(settings.LANGUAGE_CODE)
        elif named := pages.split(request.path)[0]:
            translation.activate(named)
