"""Which second factors an account has, and whether this browser has shown one."""

from contextlib import suppress
from ipaddress import ip_address
from typing import Any

from allauth.mfa import signals
from allauth.mfa.models import Authenticator
from django.conf import settings
from django.contrib.auth import update_session_auth_hash
from django.db.models import QuerySet
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponseRedirect
from django.http.request import split_domain_port
from django.urls import reverse

from accounts.models import User

PASSKEY, APP = Authenticator.Type.WEBAUTHN, Authenticator.Type.TOTP
# In the session: the ids of those that it has shown. One that is removed proves nothing more.
SHOWN_KEY = "factors"
PENDING_KEY = "app_key"


def of(user: Any) -> QuerySet[Authenticator]:
    """Less the recovery codes, which go with the last of these."""
    found: QuerySet[Authenticator] = Authenticator.objects.filter(user=user.pk)
    return found.filter(type__in=[PASSKEY, APP]).order_by("pk")


def is_required_of(user: Any) -> bool:
    return bool(settings.STAFF_NEED_SECOND_FACTOR and (user.is_staff or user.is_superuser))


def is_shown(request: HttpRequest) -> bool:
    shown = request.session.get(SHOWN_KEY, [])
    return bool(Authenticator.objects.filter(user=request.user.pk, pk__in=shown).exists())


def is_owed(request: HttpRequest) -> bool:
    """Whether this is staff who may not act as such yet."""
    return is_required_of(request.user) and not is_shown(request)


def ask_for_one(request: HttpRequest, then: str) -> HttpResponseRedirect:
    """To show one and go on or, for an account that has none, to set one up."""
    if not of(request.user).exists():
        return HttpResponseRedirect(reverse("mfa_index"))
    return HttpResponseRedirect(reverse("account_reauthenticate", query={"next": then}))


def passkeys_work(request: HttpRequest) -> bool:
    """Browsers make them only for a name, and over HTTPS unless it is ``localhost``."""
    host = split_domain_port(request.get_host())[0]
    with suppress(ValueError):
        ip_address(host.strip("[]"))
        return False
    return request.is_secure() or host == "localhost"


def remove_all(user: User) -> bool:
    """False if there was none."""
    return bool(Authenticator.objects.filter(user=user).delete()[0])


def export(user: User) -> list[dict[str, Any]]:
    """With no secret in it."""
    return [
        {
            "kind": "passkey" if each.type == PASSKEY else "app",
            "name": each.data.get("name"),
            "added_at": each.created_at,
            "last_used_at": each.last_used_at,
        }
        for each in of(user)
    ]


@receiver([signals.authenticator_added, signals.authenticator_used, signals.authenticator_reset])
def _note_as_shown(request: HttpRequest, authenticator: Authenticator, **_: Any) -> None:
    request.session[SHOWN_KEY] = sorted({*request.session.get(SHOWN_KEY, []), authenticator.pk})


@receiver(signals.authenticator_added)
def _added(request: HttpRequest, user: User, authenticator: Authenticator, **_: Any) -> None:
    """A first factor ends every other log-in, as one of them may be the reason for it."""
    request.session.pop(PENDING_KEY, None)
    if [each.pk for each in of(user)] == [authenticator.pk]:
        user.end_log_ins()
        update_session_auth_hash(request, user)
