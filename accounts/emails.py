"""An account's email addresses: one that is confirmed, one that is waiting to be, or both."""

from typing import NamedTuple

from allauth.account.models import EmailAddress

from accounts.models import User


class Addresses(NamedTuple):
    confirmed: str | None
    unconfirmed: str | None


def addresses_of(account: User) -> Addresses:
    found = dict(EmailAddress.objects.filter(user=account).values_list("verified", "email"))
    if not found:
        # `createsuperuser` puts an address on the account alone.
        return Addresses(None, account.email or None)
    return Addresses(found.get(True), found.get(False))
