"""The page on which moderators bar words from names, and allow them."""

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse

from accounts.forms import NameField
from accounts.models import User, Word
from accounts.names import isolated, validate_nickname
from moderation.admin.actions import ReasonForm, moderator_of
from moderation.history import log

HEADING = "Words"
PERMISSION = "games.rename_player"
_CHOICES = {
    Word.Kind.BARRED: "Bar it: no new name may hold it, however it is disguised",
    Word.Kind.ALLOWED: "Allow it: it is a real name, or harmless here",
    "": "Take it off the list below",
}


class WordForm(ReasonForm):
    field_order = ["text", "kind", "reason"]
    text = NameField(label="Word or name", validators=[validate_nickname])
    kind = forms.ChoiceField(
        label="What to do",
        choices=list(_CHOICES.items()),
        required=False,
        initial=Word.Kind.BARRED,
        widget=forms.RadioSelect,
    )


def page(site: admin.AdminSite, request: HttpRequest) -> HttpResponse:
    moderator = moderator_of(request)
    if not moderator.has_perm(PERMISSION):
        raise PermissionDenied
    form = WordForm(request.POST if request.method == "POST" else None, label_suffix="")
    form.fields["reason"].widget.attrs.pop("autofocus")
    if form.is_valid():
        if done := _change(moderator, **form.cleaned_data):
            messages.success(request, f"{done}.")
            return HttpResponseRedirect(request.path)
        form.add_error("text", "That is not on the list.")
    context = {"title": HEADING, "form": form, "words": Word.objects.order_by("kind", "text")}
    return TemplateResponse(request, "admin/words.html", site.each_context(request) | context)


@transaction.atomic
def _change(by: User, text: str, kind: str, reason: str) -> str:
    """Says what was done, if anything was."""
    earlier = [each for each in Word.objects.all() if each.text.casefold() == text.casefold()]
    Word.objects.filter(pk__in=[each.pk for each in earlier]).delete()
    if kind:
        word, _ = Word.objects.get_or_create(text=text, kind=kind)
        done = f"{word.get_kind_display()} the word {isolated(text)}"
    elif earlier:
        done = f"Took {isolated(text)} off the list of words"
    else:
        return ""
    log(by, done, reason, by)
    return done
