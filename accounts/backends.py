"""Checks passwords, and limits the guessing of them, for the site and the admin alike."""

import threading
from contextlib import ExitStack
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

# A try counts as wrong while it is hashed. So tries queue, by account, before they are counted:
# otherwise a class that logs in at once would use up the limits with right passwords.
_queues = [threading.Lock() for _queue in range(32)]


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
        with _queues[hash(target) % len(_queues)], ExitStack() as refunds:
            WRONG_PER_NAME_AND_ADDRESS.reserve(f"{target}:{address}", refunds)
            WRONG_PER_ADDRESS.reserve(address, refunds)
            WRONG_PER_NAME.reserve(target, refunds)
            user = super().authenticate(request, username, password)
            if user is None:
                refunds.pop_all()
        return user


def _target(name: str) -> str:
    """Whose password is being tried, so that another spelling earns no more tries."""
    try:
        return str(User.objects.get_by_natural_key(name).pk)
    except User.DoesNotExist:
        return "nobody"
