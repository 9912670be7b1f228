"""Lists that stay quick however long their tables grow, and answer only the questions offered."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.views.main import ChangeList
from django.db.models import Q, QuerySet
from django.http import HttpRequest

MAX_ROWS = 1000


class Listing(ChangeList):
    def get_results(self, request: HttpRequest) -> None:
        # One pass finds as many rows as anyone would page through. No others are counted.
        ids = list(self.queryset.values_list("pk", flat=True)[:MAX_ROWS])
        self.queryset = self.apply_select_related(self.root_queryset.filter(pk__in=ids))
        super().get_results(request)
        self.is_capped = len(ids) == MAX_ROWS
        self.page_numbers = self.paginator.get_elided_page_range(self.page_num)

    def get_ordering(self, request: HttpRequest, queryset: QuerySet[Any]) -> list[Any]:
        # Django would sort by any column named in the query string, indexed or not.
        return list(self.model_admin.get_ordering(request))


def choice_filter(name: str, title: str = "", **choices: tuple[str, Any]) -> type[Any]:
    """A filter from values to their labels and conditions. A condition may be a function."""

    class ChoiceFilter(admin.SimpleListFilter):
        def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
            return [(value, label) for value, (label, _) in choices.items()]

        def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
            if self.value() not in choices:
                return queryset
            _, condition = choices[str(self.value())]
            return queryset.filter(condition() if callable(condition) else condition)

    ChoiceFilter.parameter_name, ChoiceFilter.title = name, title or name
    return ChoiceFilter


def field_filter(field: str, choices: Any, title: str = "", **quicker: Q) -> type[Any]:
    """A filter on a field's values. ``quicker`` gives conditions that can use an index."""
    found = {value: (label, quicker.get(value, Q(**{field: value}))) for value, label in choices}
    return choice_filter(field, title, **found)
