"""Forms that ask for a club's name or a nickname, and show a refusal beside what was typed."""

from collections.abc import Iterator
from contextlib import contextmanager

from django import forms
from django.utils.translation import gettext_lazy as _

from core.refusals import Refusal
from games.races import nicknames
from social.clubs import names

_ABOUT_A_NAME = ("bad_name", "name_taken")
_AS_TYPED = {"dir": "auto", "autocomplete": "off", "autocorrect": "off", "spellcheck": "false"}


class NameForm(forms.Form):
    name = forms.CharField(label=_("Club name"), widget=forms.TextInput(_AS_TYPED))

    def clean_name(self) -> str:
        with shown_at(self, "name"):
            return names.clean(self.cleaned_data["name"])
        return ""


class NicknameForm(forms.Form):
    nickname = forms.CharField(
        label=_("Your nickname"),
        help_text=_("What the club will call you, so choose one that they know."),
        required=False,
        widget=forms.TextInput(_AS_TYPED),
    )

    def clean_nickname(self) -> str:
        with shown_at(self, "nickname"):
            return nicknames.clean(self.cleaned_data["nickname"])
        return ""


class NewClubForm(NameForm, NicknameForm):
    field_order = ["name", "nickname"]


@contextmanager
def shown_at(form: forms.Form, field: str) -> Iterator[None]:
    """Turns the refusal of a name into an error of the field."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code not in _ABOUT_A_NAME:
            raise
        form.add_error(field, refusal.message)
