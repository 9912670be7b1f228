"""allauth's forms, in the site's words and with the site's limits."""

import unicodedata
from contextlib import ExitStack
from typing import Any

from allauth.core import context
from allauth.mfa.base import forms as codes
from allauth.mfa.totp import forms as app
from allauth.mfa.webauthn import forms as passkeys
from django.core.exceptions import ValidationError
from django.forms import BooleanField, CharField, TextInput
from django.utils.translation import gettext_lazy as _
from redis import RedisError

from accounts.models import User
from accounts.second_factor import factors
from core.limits import HOUR, MINUTE, Limit
from core.refusals import Refusal

MAX_PASSKEYS = 20
WRONG_CODES = Limit(
    "wrong-codes", 8, 5 * MINUTE, _("Too many wrong codes. Try again in a few minutes.")
)
# Three of a million codes are right at any time, so a year of this is a 3% chance.
WRONG_CODES_A_DAY = Limit(
    "wrong-codes-day",
    30,
    24 * HOUR,
    _("Too many wrong codes today. Use a passkey, or try again after midnight UTC."),
)
NOT_CHECKED = _("The app’s code cannot be checked just now. Use a recovery code, or try again.")
NOT_ACCEPTED = _("That passkey was not accepted. It may have been removed from the account.")
# fido2 lets these out for a credential that lacks a part, or has one of the wrong shape.
_UNREADABLE = (ValidationError, KeyError, AttributeError, IndexError)


class CodeField(CharField):
    def __init__(self, label: Any) -> None:
        typed = {"autocomplete": "one-time-code", "inputmode": "numeric"}
        super().__init__(label=label, max_length=30, widget=TextInput(typed))

    def to_python(self, value: Any) -> str:
        return unicodedata.normalize("NFKC", super().to_python(value) or "")


class _CountsWrongCodes:
    user: User

    def clean_code(self) -> Any:
        try:
            with ExitStack() as refunds:
                WRONG_CODES.reserve(self.user.pk, refunds)
                WRONG_CODES_A_DAY.reserve(self.user.pk, refunds)
                try:
                    return super().clean_code()  # type: ignore[misc]
                except ValidationError:
                    refunds.pop_all()
                    raise
        except Refusal as refusal:
            # In the form, so that the page still offers a passkey.
            raise ValidationError(refusal.message) from None
        except RedisError:
            # Codes that have been used are remembered there.
            raise ValidationError(NOT_CHECKED) from None


class AuthenticateForm(_CountsWrongCodes, codes.AuthenticateForm):  # type: ignore[misc]
    code = CodeField(_("Code"))


class ReauthenticateForm(_CountsWrongCodes, codes.ReauthenticateForm):  # type: ignore[misc]
    code = CodeField(_("Code"))


class ActivateAppForm(app.ActivateTOTPForm):  # type: ignore[misc]
    code = CodeField(_("The code that the app shows"))

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        """The key outlasts a reload, which a phone may do while its owner is in the app."""
        super().__init__(*args, **kwargs)
        self.secret: str = context.request.session.setdefault(factors.PENDING_KEY, self.secret)


class AddPasskeyForm(passkeys.AddWebAuthnForm):  # type: ignore[misc]
    name = CharField(label=_("A name for it"), max_length=40, required=False)
    passwordless = BooleanField(required=False, initial=True)

    def clean(self) -> Any:
        if factors.of(self.user).filter(type=factors.PASSKEY).count() >= MAX_PASSKEYS:
            raise ValidationError(_("You have as many passkeys as we keep. Remove one first."))
        try:
            return super().clean()
        except _UNREADABLE:
            raise ValidationError(_("That passkey could not be added. Try again.")) from None


class _SaysPasskey:
    """allauth calls every failure an incorrect code."""

    def clean_credential(self) -> Any:
        try:
            return super().clean_credential()  # type: ignore[misc]
        except _UNREADABLE:
            raise ValidationError(NOT_ACCEPTED) from None


class AuthenticatePasskeyForm(_SaysPasskey, passkeys.AuthenticateWebAuthnForm):  # type: ignore[misc]
    pass


class ReauthenticatePasskeyForm(_SaysPasskey, passkeys.ReauthenticateWebAuthnForm):  # type: ignore[misc]
    pass


class LoginPasskeyForm(_SaysPasskey, passkeys.LoginWebAuthnForm):  # type: ignore[misc]
    pass
