"""An act of moderation as the admin offers it: a button, a page that asks why, and a service."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest
from django.utils.html import format_html

from accounts.locks import take_turn
from accounts.models import User
from core.refusals import Refusal
from games.links import origin_of
from moderation import history
from moderation.admin.display import title_of


class ReasonForm(forms.Form):
    reason = forms.CharField(
        max_length=500,
        widget=forms.Textarea({"rows": 3, "autofocus": True}),
        help_text="Kept in the history, with your name and the time. Players do not see it.",
    )

    def clean_reason(self) -> str:
        return " ".join(self.cleaned_data["reason"].split())


@dataclass(frozen=True)
class Action:
    name: str
    label: str
    effect: str
    done: str
    permission: str | None
    """``None`` keeps it for superusers."""
    service: Callable[..., object]
    """Called with the object, the moderator and the form's fields."""
    applies: Callable[[Any, User], bool]
    """Whether to show the button. The service has the last word."""
    form: type[ReasonForm] = ReasonForm
    in_bulk: bool = False
    gives_link: bool = False
    """Whether the service returns a path, which is shown once."""

    def permits(self, moderator: User) -> bool:
        return moderator.has_perm(self.permission) if self.permission else moderator.is_superuser

    def run(self, request: HttpRequest, objects: Sequence[Any], form: ReasonForm) -> bool:
        """Act on each object. If none could be acted on, the form is told why and this is false."""
        refused, outcomes = [], []
        for each in objects:
            try:
                with _unless_overtaken(each, request):
                    outcomes.append(self.service(each, request.user, **form.cleaned_data))
            except Refusal as refusal:
                which = f"{title_of(each)}: " if objects[1:] else ""
                refused.append(f"{which}{refusal.message}")
        if len(refused) == len(objects):
            form.add_error(None, forms.ValidationError(refused or "Nothing is selected."))
            return False
        tally = f" ({len(objects) - len(refused)} of {len(objects)})" if objects[1:] else ""
        told = f"{self.done}{tally}."
        if self.gives_link:
            told = format_html("{} <code>{}{}</code>", told, origin_of(request), outcomes[0])
        messages.success(request, told)
        for message in refused:
            messages.error(request, message)
        return True


@contextmanager
def _unless_overtaken(obj: Any, request: HttpRequest) -> Iterator[None]:
    """Another moderator may have dealt with the player while this one wrote their reason."""
    player = next(filter(None, (getattr(obj, name, None) for name in ("player", "user"))), obj)
    seen = request.POST.get("seen", "")
    if not (isinstance(player, User) and re.fullmatch("[0-9]{1,18}", seen)):
        yield
        return
    with transaction.atomic():
        take_turn()
        history.refuse_if_overtaken(player, int(seen), moderator_of(request))
        yield


def moderator_of(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user
