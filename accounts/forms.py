"""The account forms. Most are allauth's, in the site's words."""

from typing import Any

from allauth.account import forms
from django.forms import CharField, Form, PasswordInput

from accounts.names import MAX_LENGTH, MIN_LENGTH


class LoginForm(forms.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = "Name"
        self.fields["login"].widget.attrs["autocapitalize"] = "none"
        self.fields["password"].help_text = ""
        _drop_placeholders(self)


class SignupForm(forms.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        name = self.fields["username"]
        name.label = "Name"
        name.help_text = (
            f"{MIN_LENGTH} to {MAX_LENGTH} characters, in any script. Everyone can see it."
        )
        self.fields["email"].help_text = "Used only to reset a forgotten password."
        self.fields["password1"].help_text = "At least 8 characters, and not a common one."
        _drop_placeholders(self)


class DeletionForm(Form):
    password = CharField(
        label="Your password",
        strip=False,
        widget=PasswordInput({"autocomplete": "current-password"}),
    )


def _drop_placeholders(form: Form) -> None:
    """They only repeat the labels."""
    for field in form.fields.values():
        field.widget.attrs.pop("placeholder", None)
