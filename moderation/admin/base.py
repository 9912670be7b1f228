"""What every part of the admin shares: nothing is edited, and acts are asked for with a reason."""

from collections.abc import Sequence
from functools import partial
from typing import Any
from urllib.parse import urlencode

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.core.exceptions import PermissionDenied
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404
from django.template.response import TemplateResponse
from django.urls import URLPattern, re_path
from django.utils.http import url_has_allowed_host_and_scheme

from moderation import history
from moderation.admin.actions import Action, moderator_of
from moderation.admin.display import link_to, page_of, title_of
from moderation.admin.lists import MAX_ROWS, Listing
from moderation.admin.search import Search

# Any longer, and SQLite could not take the number.
_ID = r"^(?P<object_id>[0-9]{1,18})/"
Button = tuple[str, str]  # Its label and URL.


class ModerationAdmin(admin.ModelAdmin[Any]):
    heading: str
    acts: Sequence[Action] = ()

    change_form_template = "admin/object.html"
    change_list_template = "admin/list.html"
    list_per_page = 50
    list_max_show_all = 0
    ordering = ("-pk",)
    search_fields = ("pk",)  # Turns the box on; `matching` does the searching.
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False
    sortable_by = ()

    def matching(self, search: Search) -> Q:
        """The rows that a search finds."""
        raise NotImplementedError

    def logged(self, obj: Any) -> Q:
        """The entries of the log that make up an object's history."""
        return history.entries_of(obj)

    def page_context(self, request: HttpRequest, obj: Any) -> dict[str, Any]:
        return {}

    def player(self, obj: Any) -> str | None:
        return link_to(obj.user)

    def buttons(self, request: HttpRequest, obj: Any) -> list[Button]:
        return self.buttons_for(request, obj)

    def buttons_for(self, request: HttpRequest, obj: Model, *names: str) -> list[Button]:
        """Buttons that act on an object of any kind, and lead back to this page."""
        moderator, back = moderator_of(request), urlencode({"next": request.get_full_path()})
        owner = self.admin_site.get_model_admin(type(obj))
        assert isinstance(owner, ModerationAdmin)
        return [
            (act.label, f"{page_of(obj, act.name)}?{back}")
            for act in owner.acts
            if (not names or act.name in names)
            and act.permits(moderator)
            and act.applies(obj, moderator)
        ]

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        # Django allows any local field, with which a hidden value is found a letter at a time.
        return any(lookup == getattr(each, "parameter_name", "") for each in self.list_filter)

    def to_field_allowed(self, request: HttpRequest, to_field: str) -> bool:
        return False

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        if not search_term.strip():
            return queryset, False
        return queryset.filter(self.matching(Search.parse(search_term))), False

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[Listing]:
        return Listing

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        return {
            act.name: (partial(ModerationAdmin._ask_of_many, act=act), act.name, act.label)
            for act in self.acts
            if act.in_bulk and act.permits(moderator_of(request))
        }

    def get_urls(self) -> list[URLPattern]:
        """Lists, pages, histories and acts. There is no route that adds, edits or deletes."""
        routes: dict[str, tuple[str, Any]] = {
            "changelist": ("^$", self.changelist_view),
            "change": (f"{_ID}change/$", self.change_view),
            "history": (f"{_ID}history/$", self.history_view),
        }
        for act in self.acts:
            routes[act.name] = (f"{_ID}{act.name}/$", partial(self._ask_of_one, act=act))
        prefix = f"{self.opts.app_label}_{self.opts.model_name}"
        return [
            re_path(pattern, self.admin_site.admin_view(view), name=f"{prefix}_{name}")
            for name, (pattern, view) in routes.items()
        ]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        # The page that asks why sends its rows as one field, since Django limits their number.
        ticked = [pk for each in request.POST.getlist("_selected_action") for pk in each.split(",")]
        # Django hands them to the database unread.
        if not all(each.isascii() and each.isdecimal() and len(each) <= 18 for each in ticked):
            return HttpResponseRedirect(request.get_full_path())
        if ticked:
            fields = request.POST.copy()
            fields.setlist("_selected_action", ticked[:MAX_ROWS])
            request.POST = fields  # type: ignore[assignment]
        return super().changelist_view(request, {"title": self.heading})

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        obj = get_object_or_404(self.get_queryset(request), pk=object_id)
        context = self.admin_site.each_context(request)
        context |= {"title": f"History of {title_of(obj)}", "original": obj, "back": page_of(obj)}
        context["history"] = self._history(obj)
        return TemplateResponse(request, "admin/history.html", context)

    def _history(self, obj: Model) -> QuerySet[LogEntry]:
        return LogEntry.objects.filter(self.logged(obj)).select_related("user").order_by("-pk")

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        obj = context["original"]
        context |= self.page_context(request, obj)
        context |= {"title": title_of(obj), "subtitle": None, "buttons": self.buttons(request, obj)}
        context["history"] = self._history(obj)[:10]
        return super().render_change_form(request, context, *args, **kwargs)

    def _ask_of_one(self, request: HttpRequest, object_id: str, act: Action) -> HttpResponse:
        if not (self.has_view_permission(request) and act.permits(moderator_of(request))):
            raise PermissionDenied
        obj = get_object_or_404(self.get_queryset(request), pk=object_id)
        back = request.GET.get("next", "")
        is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, None)
        return self._ask(request, act, [obj], back if is_ours else page_of(obj))

    def _ask_of_many(self, request: HttpRequest, rows: QuerySet[Any], act: Action) -> HttpResponse:
        # "Select all" means as many as the list counted, which stops where this does.
        ids = list(rows.values_list("pk", flat=True)[:MAX_ROWS])
        return self._ask(request, act, list(rows.filter(pk__in=ids)), request.get_full_path())

    def _ask(
        self, request: HttpRequest, act: Action, objects: list[Any], back: str
    ) -> HttpResponse:
        form = act.form(request.POST if "reason" in request.POST else None, label_suffix="")
        seen = history.latest()
        if form.is_valid() and act.run(request, objects, form):
            return HttpResponseRedirect(back)
        context = self.admin_site.each_context(request) | {"seen": seen}
        context |= {"title": act.label, "act": act, "objects": objects, "form": form, "back": back}
        context["titles"] = [title_of(each) for each in objects]
        context["selected"] = ",".join(str(each.pk) for each in objects)
        return TemplateResponse(request, "admin/ask.html", context)
