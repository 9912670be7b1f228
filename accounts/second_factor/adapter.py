from io import BytesIO
from typing import Any

import segno
from allauth.mfa.adapter import DefaultMFAAdapter
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.second_factor import factors
from core.site_name import site_name


class Adapter(DefaultMFAAdapter):  # type: ignore[misc]
    error_messages = DefaultMFAAdapter.error_messages | {
        "cannot_delete_authenticator": _(
            "Moderators need a second factor here. Add another before you remove this one."
        ),
        "cannot_generate_recovery_codes": _("Add a passkey or an authenticator app first."),
        "incorrect_code": _("That code is not right, or has been used already."),
    }

    def can_delete_authenticator(self, authenticator: Any) -> bool:
        """With none left, whoever had the password could set up their own."""
        others = factors.of(authenticator.user).exclude(pk=authenticator.pk)
        return others.exists() or not factors.is_required_of(authenticator.user)

    def get_totp_label(self, user: User) -> str:
        return user.username

    def get_totp_issuer(self) -> str:
        return site_name()

    def build_totp_svg(self, url: str) -> str:
        segno.make_qr(url).save(drawn := BytesIO(), kind="svg", light="#fff", omitsize=True)
        return drawn.getvalue().decode()

    def generate_authenticator_name(self, user: User, kind: str) -> str:
        number = factors.of(user).filter(type=kind).count() + 1
        return gettext("Passkey %(number)d") % {"number": number}

    def get_public_key_credential_rp_entity(self) -> dict[str, str]:
        return {**super().get_public_key_credential_rp_entity(), "name": site_name()}

    def get_public_key_credential_user_entity(self, user: User) -> dict[str, Any]:
        return {**super().get_public_key_credential_user_entity(user), "name": user.username}
