"""How the admin writes links and states."""

from collections.abc import Iterable
from urllib.parse import urlencode

from django.db.models import Model
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from accounts.models import User
from accounts.names import isolated


def page_of(obj: Model, view: str = "change") -> str:
    return reverse(f"admin:{obj._meta.app_label}_{obj._meta.model_name}_{view}", args=[obj.pk])


def case_of(player_id: int) -> str:
    return reverse("admin:case", args=[player_id])


def list_of(model: type[Model], **query: str) -> str:
    url = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
    return f"{url}?{urlencode(query)}" if query else url


def title_of(obj: Model) -> str:
    """Other objects isolate the names in their own titles."""
    return isolated(obj.username) if isinstance(obj, User) else str(obj)


def link(url: str, text: object) -> SafeString:
    return format_html('<a href="{}">{}</a>', url, text)


def link_to(obj: Model | None, text: object = None) -> str | None:
    return None if obj is None else link(page_of(obj), text or title_of(obj))


def joined(parts: Iterable[str | None]) -> str | None:
    return format_html_join(" · ", "{}", ([part] for part in parts if part)) or None


def badge(text: str, tone: str = "") -> SafeString:
    """``tone`` is ``good``, ``bad`` or ``gold``."""
    return format_html('<span class="badge {}">{}</span>', tone, text)
