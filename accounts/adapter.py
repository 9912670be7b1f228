"""How django-allauth is fitted to the site: its names, limits and mail."""

import json
import logging
import unicodedata
from contextlib import suppress
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib import messages
from django.db import IntegrityError, transaction
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts import guests, names, preferences, renaming
from accounts.models import User
from accounts.second_factor import factors
from core.addresses import client_address
from core.limits import HOUR, Limit
from core.refusals import Refusal
from core.site_name import site_name

logger = logging.getLogger(__name__)

SIGN_UPS = Limit("sign-ups", 120, HOUR, _("Too many sign-ups from your network. Try again later."))
_TOO_MANY_EMAILS = _("Too many emails were asked for. None was sent. Try again later.")
MAIL_PER_ADDRESS = Limit("mail-from", 150, HOUR, _TOO_MANY_EMAILS)
MAIL_PER_MAILBOX = Limit("mail-to", 6, HOUR, _TOO_MANY_EMAILS)
SENT_MESSAGE = "account/messages/email_confirmation_sent.txt"


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": _("That name and password do not match."),
        "email_taken": _("Another account has that email address."),
    }

    def clean_username(self, username: str, shallow: bool = False) -> str:
        renaming.validate_choice(username, guests.taken_by(self.request))
        return username

    def save_user(self, request: HttpRequest, user: User, form: Form, commit: bool = True) -> User:
        SIGN_UPS.spend(client_address(request))
        # Hashing the password is slow, so it is done before the transaction.
        super().save_user(request, user, form, commit=False)
        with suppress(ValueError, RecursionError):
            user.settings = preferences.known(json.loads(request.POST.get("settings", "")))
        guest = guests.taken_by(request)
        try:
            with transaction.atomic():
                if guest and User.objects.named_like(user.username).filter(pk=guest.pk).exists():
                    # The guest has chosen to keep the name they were given.
                    guest.username = names.name_of_deleted(guest.pk)
                    guest.save(update_fields=["username"])
                user.save()
        except IntegrityError:
            raise Refusal("name_taken", names.TAKEN, 409) from None
        return user

    def authenticate(self, request: HttpRequest, **credentials: Any) -> User | None:
        """The account may have been deleted while its password was being hashed."""
        user: User | None = super().authenticate(request, **credentials)
        return user if user and User.objects.filter(pk=user.pk, is_active=True).exists() else None

    def post_login(self, request: HttpRequest, user: User, **options: Any) -> HttpResponse:
        response: HttpResponse = super().post_login(request, user, **options)
        if guests.unclaimed(request):
            response["Location"] = reverse("claim", query={"next": response["Location"]})
        return response

    def get_reauthentication_methods(self, user: User) -> list[dict[str, Any]]:
        """With a second factor, the password alone must not be enough to see or change it."""
        methods = {each["id"]: each for each in super().get_reauthentication_methods(user)}
        passkey = ["mfa_reauthenticate:webauthn"] if factors.passkeys_work(self.request) else []
        strong = [methods[name] for name in [*passkey, "mfa_reauthenticate"] if name in methods]
        return strong or [*methods.values()]

    def is_safe_url(self, url: str) -> bool:
        try:
            return bool(super().is_safe_url(url))
        except ValueError:
            return False

    def format_email_subject(self, subject: str) -> str:
        return _("%(site)s: %(subject)s") % {"site": site_name(), "subject": subject}

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """Mail that cannot go must not break off the sign-up or change that asked for it."""
        try:
            # A reset is counted by its view, whether or not an account has the address.
            if not template_prefix.endswith("password_reset_key"):
                count_mail(self.request, email)
            super().send_mail(template_prefix, email, context)
        except Refusal as refusal:
            self._say_unsent(refusal.message)
        except OSError as fault:
            logger.error("Mail could not be sent: %s", type(fault).__name__)
            self._say_unsent(_("The email could not be sent. Try again later."))

    def add_message(self, request: HttpRequest, level: int, *args: Any, **kwargs: Any) -> None:
        if not (hasattr(request, "mail_is_unsent") and SENT_MESSAGE in args[:1]):
            super().add_message(request, level, *args, **kwargs)

    def _say_unsent(self, sentence: StrOrPromise) -> None:
        self.request.mail_is_unsent = True
        messages.error(self.request, sentence)


def count_mail(request: HttpRequest, email: str) -> None:
    mailbox = unicodedata.normalize("NFKC", email).strip().casefold()
    MAIL_PER_ADDRESS.spend(client_address(request))
    MAIL_PER_MAILBOX.spend(salted_hmac("mailbox", mailbox).hexdigest())
