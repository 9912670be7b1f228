"""The account forms. Most are allauth's, in the site's words."""

from typing import Any

from allauth.account import forms
from django.forms import CharField, Form, PasswordInput
from django.utils.translation import gettext_lazy as _

from accounts.names import LENGTHS


class LoginForm(forms.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = _("Name")
        self.fields["login"].widget.attrs["autocapitalize"] = "none"
        self.fields["password"].help_text = ""
        _drop_placeholders(self)


class SignupForm(forms.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        name = self.fields["username"]
        name.label = _("Name")
        length = _("%(min)d to %(max)d characters, in any script. Everyone can see it.")
        name.help_text = length % LENGTHS
        self.fields["email"].help_text = _("Used only to reset a forgotten password.")
        self.fields["password1"].help_text = _("At least 8 characters, and not a common one.")
        _drop_placeholders(self)


class DeletionForm(Form):
    password = CharField(
        label=_("Your password"),
        strip=False,
        widget=PasswordInput({"autocomplete": "current-password"}),
    )


def _drop_placeholders(form: Form) -> None:
    """They only repeat the labels."""
    for field in form.fields.values():
        field.widget.attrs.pop("placeholder", None)
