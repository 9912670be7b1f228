"""Checks passwords, and limits the guessing of them, for the site and the admin alike."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from core.addresses import client_address
from core.limits import HOUR, MINUTE, Limit

_WRONG = _("Too many failed log-in attempts. Try again in a few minutes.")
LOG_INS = Limit(
    "log-ins", 600, 10 * MINUTE, _("Too many log-ins from your network. Try again soon.")
)
WRONG_PER_NAME_AND_ADDRESS = Limit("wrong-name-here", 10, 5 * MINUTE, _WRONG)
WRONG_PER_ADDRESS = Limit("wrong-address", 200, 10 * MINUTE, _WRONG)
# More than one address can reach, so that one stranger cannot lock a player out.
WRONG_PER_NAME = Limit("wrong-name", 200, HOUR, _WRONG)


class ThrottledBackend(ModelBackend):
    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **credentials: Any,
    ) -> User | None:
        if request is None or username is None:
            return super().authenticate(request, username, password)
        address = client_address(request)
        LOG_INS.spend(address)
        target = _target(username)
        counts = {
            WRONG_PER_NAME_AND_ADDRESS: f"{target}:{address}",
            WRONG_PER_ADDRESS: address,
            WRONG_PER_NAME: target,
        }
        for limit, who in counts.items():
            limit.check(who)
        user = super().authenticate(request, username, password)
        if user is None:
            for limit, who in counts.items():
                limit.spend(who)
        return user


def _target(name: str) -> str:
    """Whose password is being tried, so that another spelling earns no more tries."""
    try:
        return str(User.objects.get_by_natural_key(name).pk)
    except User.DoesNotExist:
        return "nobody"
