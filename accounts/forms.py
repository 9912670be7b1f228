"""The account forms. Most are allauth's, in the site's words."""

from typing import Any

from allauth.account import forms
from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from django.forms import CharField, Form, PasswordInput, Widget
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.models import User
from core import mail


class NameField(CharField):
    """It has no ``maxlength``, as a keyboard may send a letter and its accents one by one."""

    def to_python(self, value: Any) -> str:
        return names.as_meant(super().to_python(value) or "")

    def widget_attrs(self, widget: Widget) -> dict[str, Any]:
        as_typed = {"autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}
        return {"dir": "auto", "autocomplete": "username", **as_typed}


def _name_help() -> str:
    return _("%(min)d to %(max)d characters, in any script. Everyone can see it.") % names.LENGTHS


class LoginForm(forms.LoginForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"] = NameField(label=_("Name"))
        self.fields["password"].help_text = ""
        _drop_placeholders(self)


class SignupForm(forms.SignupForm):  # type: ignore[misc]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"] = NameField(label=_("Name"), help_text=_name_help())
        self.fields["email"].help_text = _(
            "Used only to reset a forgotten password, once you have confirmed it."
        )
        if not mail.is_sent():
            del self.fields["email"]
        self.fields["password1"].help_text = _("At least 8 characters, and not a common one.")
        _drop_placeholders(self)

    def clean_email(self) -> str:
        return _unless_taken(super().clean_email())


class AddEmailForm(forms.AddEmailForm):  # type: ignore[misc]
    def clean_email(self) -> str:
        return _unless_taken(super().clean_email())


class ResetPasswordForm(forms.ResetPasswordForm):  # type: ignore[misc]
    def clean_email(self) -> str:
        """An address that was never confirmed may be a stranger's, by a slip of the finger."""
        email: str = super().clean_email()
        confirmed = EmailAddress.objects.filter(email=email.lower(), verified=True)
        self.users = list(User.objects.filter(pk__in=confirmed.values("user"), is_active=True))
        return email


class NameForm(Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["name"] = NameField(label=_("New name"), help_text=_name_help())


class DeletionForm(Form):
    password = CharField(
        label=_("Your password"),
        strip=False,
        widget=PasswordInput({"autocomplete": "current-password"}),
    )


def _unless_taken(email: str) -> str:
    """Only confirming takes an address, or anyone could keep its owner from using it."""
    if EmailAddress.objects.filter(email=email, verified=True).exists():
        raise get_adapter().validation_error("email_taken")
    return email


def _drop_placeholders(form: Form) -> None:
    """They only repeat the labels."""
    for field in form.fields.values():
        field.widget.attrs.pop("placeholder", None)
