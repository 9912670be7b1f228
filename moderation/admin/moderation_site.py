"""The admin site: its name, its log-in and its front page."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, include, path

from accounts.bans import active_ban, refuse_if_banned
from moderation.admin.actions import moderator_of
from moderation.admin.base import ModerationAdmin
from moderation.admin.display import list_of
from moderation.admin.front_page import needing_attention


class ModerationSite(admin.AdminSite):
    site_header = site_title = "Pyramid Solitaire moderation"
    index_title = "What needs attention"
    login_template = "admin/log_in.html"
    enable_nav_sidebar = False

    def has_permission(self, request: HttpRequest) -> bool:
        return super().has_permission(request) and active_ban(moderator_of(request)) is None

    def get_urls(self) -> list[URLResolver | URLPattern]:
        """Django's own, less autocomplete, shortcuts and a second, unthrottled password form."""
        kept = ("index", "login", "logout", "jsi18n")
        urls = [url for url in super().get_urls() if getattr(url, "name", None) in kept]
        for model, owner in self._registry.items():
            prefix = f"{model._meta.app_label}/{model._meta.model_name}/"
            urls.append(path(prefix, include(owner.urls)))
        return urls

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """Wrong passwords are throttled by the backend, together with the site's own log-in."""
        if request.user.is_authenticated:
            refuse_if_banned(request.user)
        return super().login(request, extra_context)

    def logout(self, request: HttpRequest, extra_context: Any = None) -> Any:
        response = super().logout(request, extra_context)
        return HttpResponseRedirect("/") if response.status_code == 200 else response

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        context = self.each_context(request) | needing_attention(moderator_of(request))
        return TemplateResponse(
            request, "admin/front_page.html", context | {"title": self.index_title}
        )

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        return []  # `sections` takes its place.

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        sections = [
            (owner.heading, list_of(model))
            for model, owner in self._registry.items()
            if isinstance(owner, ModerationAdmin) and owner.has_view_permission(request)
        ]
        return super().each_context(request) | {"sections": sections}
