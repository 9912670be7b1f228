"""The owner's page, on which the announcement and the terms are written."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse

from moderation.admin.actions import moderator_of
from pyramid_site.hosting import texts

HEADING = "Announcement and terms"
MAX_ANNOUNCEMENT, MAX_TERMS = 300, 15_000


class TextField(forms.CharField):
    """It has no ``maxlength``, with which a browser would cut pasted text short without a word."""

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {"dir": "auto"}


class TextsForm(forms.Form):
    announcement = TextField(
        required=False,
        max_length=MAX_ANNOUNCEMENT,
        widget=forms.Textarea({"rows": 3}),
        help_text=f"Shown above every page but the table. Up to {MAX_ANNOUNCEMENT} characters.",
    )
    terms = TextField(
        required=False,
        max_length=MAX_TERMS,
        widget=forms.Textarea({"rows": 16}),
        help_text="Shown at /terms, which the footer and the sign-up page link to. "
        f"Up to {MAX_TERMS:,} characters.",
    )


def edit(site: admin.AdminSite, request: HttpRequest) -> HttpResponse:
    if not moderator_of(request).is_superuser:
        raise PermissionDenied
    written = {name: each.text for name, each in texts.stored().items()}
    posted = request.POST if request.method == "POST" else None
    form = TextsForm(posted, initial=written, label_suffix="")
    if form.is_valid():
        texts.save(form.cleaned_data)
        messages.success(request, f"Saved. Every page has it within {texts.KEPT_SECONDS} seconds.")
        return HttpResponseRedirect(request.path)
    context = site.each_context(request) | {"title": HEADING, "form": form}
    return TemplateResponse(request, "admin/site_texts.html", context)
