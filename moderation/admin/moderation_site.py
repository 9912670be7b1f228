"""The admin site: its name, its log-in and its front page."""

import re
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import Any

from django.conf import settings
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, include, path, reverse
from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache

from accounts.bans import active_ban, refuse_if_banned
from accounts.models import User
from accounts.second_factor import factors
from games.deals import daily
from games.models import DailyDeal, Race, Report, Result
from moderation.admin import words
from moderation.admin.actions import moderator_of
from moderation.admin.base import ModerationAdmin
from moderation.admin.dailies import readiness
from moderation.admin.display import link_to, list_of, page_of
from moderation.admin.lists import MAX_ROWS
from moderation.admin.races import IN_PROGRESS
from moderation.admin.reports import FLAGS, OPEN
from moderation.admin.results import WAITING
from moderation.history import object_of

SHOWN = 6
_ADMIN_PAGE = re.compile(r"/admin/(?!login/)[!-~]*")


class ModerationSite(admin.AdminSite):
    site_header = site_title = f"{settings.SITE_NAME or 'Pyramid Solitaire'} moderation"
    index_title = "What needs attention"
    enable_nav_sidebar = False
    # The site's owner's, by the name in their address: a heading, and a view that takes this site.
    owner_pages: dict[str, tuple[str, Callable[..., HttpResponse]]] = {}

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
        context = self.each_context(request) | _needing_attention(moderator_of(request))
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
        if request.user.has_perm(words.PERMISSION):
            sections.append((words.HEADING, reverse("admin:words")))
        if getattr(request.user, "is_superuser", False):
            for name, (heading, _) in self.owner_pages.items():
                sections.append((heading, reverse(f"admin:{name}")))
        return super().each_context(request) | {"sections": sections}


def _needing_attention(moderator: User) -> dict[str, Any]:
    waiting = (
        Report.objects.filter(status=OPEN).prefetch_related("player__former_names").order_by("pk")
    )
    racing = Race.objects.filter(IN_PROGRESS).prefetch_related("seats__user").order_by("-pk")
    context: dict[str, Any] = {}
    if moderator.has_perm("games.view_report"):
        context["reports"] = _queue(waiting.exclude(FLAGS), status=OPEN, source="players")
        context["flags"] = _queue(waiting.filter(FLAGS), status=OPEN, source="flags")
        # What is done to a result or a ban is in its player's history too.
        log = LogEntry.objects.exclude(content_type__model__in=["result", "ban"])
        latest = log.select_related("user", "content_type").order_by("-pk")[:SHOWN]
        for entry in latest:
            entry.__dict__["about"] = link_to(object_of(entry)) or "Since deleted"
        context["history"] = latest
    if moderator.has_perm("games.view_result"):
        held = Result.objects.filter(WAITING).select_related("user").order_by("pk")
        context["held"] = _queue(held, standing="held")
    if moderator.has_perm("games.view_race"):
        context["races"] = _queue(racing, phase="racing")
    if moderator.has_perm("games.view_dailydeal"):
        context |= _coming_dailies()
    return context


def _queue(rows: QuerySet[Any], **query: str) -> dict[str, Any]:
    count = rows.order_by().values("pk")[:MAX_ROWS].count()
    return {
        "count": f"{count:,}+" if count == MAX_ROWS else count,
        "first": [(each, page_of(each)) for each in rows[:SHOWN]],
        "url": list_of(rows.model, **query),
    }


def _coming_dailies() -> dict[str, Any]:
    dates = [daily.today() + timedelta(days) for days in range(daily.DAYS_AHEAD + 1)]
    days = DailyDeal.objects.select_related("deal").in_bulk(dates, field_name="date")
    return {
        "dailies": [
            (date, readiness(days.get(date)), page_of(days[date]) if date in days else None)
            for date in dates
            if not (date in days and days[date].deal.searched)
        ]
    }
