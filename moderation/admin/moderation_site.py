"""The admin site: its name, its pages, and who may come in."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from django.conf import settings
from django.contrib import admin
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, include, path, re_path, reverse
from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache

from accounts.bans import active_ban, refuse_if_banned
from accounts.second_factor import factors
from moderation.admin import cases, desk, words
from moderation.admin.actions import moderator_of
from moderation.admin.base import ModerationAdmin
from moderation.admin.display import list_of

_ADMIN_PAGE = re.compile(r"/admin/(?!login/)[!-~]*")


class ModerationSite(admin.AdminSite):
    site_header = site_title = f"{settings.SITE_NAME or 'Pyramid Solitaire'} moderation"
    index_title = "The desk"
    enable_nav_sidebar = False
    # The site's owner's, by the name in their address: a heading, and a view that takes this site.
    owner_pages: dict[str, tuple[str, Callable[..., HttpResponse]]] = {}
    watch: desk.Watch

    def has_permission(self, request: HttpRequest) -> bool:
        if not super().has_permission(request) or factors.is_owed(request):
            return False
        return active_ban(moderator_of(request)) is None

    def get_urls(self) -> list[URLResolver | URLPattern]:
        """Django's own, less autocomplete, shortcuts and a second, unthrottled password form."""
        kept = ("index", "login", "logout", "jsi18n")
        urls = [url for url in super().get_urls() if getattr(url, "name", None) in kept]
        for model, owner in self._registry.items():
            prefix = f"{model._meta.app_label}/{model._meta.model_name}/"
            urls.append(path(prefix, include(owner.urls)))
        urls.append(path("words/", self.admin_view(partial(words.page, self)), name="words"))
        urls.append(path("cases/", self.admin_view(partial(cases.index, self)), name="cases"))
        case = self.admin_view(partial(cases.page, self))
        urls.append(re_path(r"^cases/(?P<player_id>[0-9]{1,18})/$", case, name="case"))
        for name, (_, view) in self.owner_pages.items():
            urls.append(path(f"{name}/", self.admin_view(partial(view, self)), name=name))
        return urls

    @method_decorator(never_cache)
    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """Django's own form would take a password alone, so staff log in as everyone does."""
        then = request.GET.get("next", "")
        then = then if _ADMIN_PAGE.fullmatch(then) else reverse("admin:index")
        log_in = reverse("account_login", query={"next": then})
        if not request.user.is_authenticated:
            return HttpResponseRedirect(log_in)
        refuse_if_banned(request.user)
        if not super().has_permission(request):
            return TemplateResponse(request, "admin/not_staff.html", {"log_in": log_in})
        if factors.is_owed(request):
            return factors.ask_for_one(request, then)
        return HttpResponseRedirect(then)

    def logout(self, request: HttpRequest, extra_context: Any = None) -> Any:
        response = super().logout(request, extra_context)
        return HttpResponseRedirect("/") if response.status_code == 200 else response

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        context = self.each_context(request) | desk.context(moderator_of(request), self.watch)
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
        if request.user.has_perms(cases.PERMISSIONS):
            sections.insert(0, (cases.HEADING, reverse("admin:cases")))
        if request.user.has_perm(words.PERMISSION):
            sections.append((words.HEADING, reverse("admin:words")))
        if getattr(request.user, "is_superuser", False):
            for name, (heading, _) in self.owner_pages.items():
                sections.append((heading, reverse(f"admin:{name}")))
        return super().each_context(request) | {"sections": sections}
