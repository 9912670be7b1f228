"""Asks whether the guest in a browser is the person who has just entered an account there.

Browsers are shared, so nothing of the guest's moves until the account says that it is theirs.
"""

from typing import Any

from allauth.account.signals import user_signed_up
from django.contrib import messages
from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils.translation import gettext, gettext_lazy

from accounts import bans, guests, hooks
from accounts.models import User
from accounts.players import guest_of
from accounts.sessions import GUEST_KEY
from core import dates
from core.refusals import Refusal

WIN_RENUMBERED = gettext_lazy(
    "You opened the daily of %(date)s both as a guest and with this account. "
    "Every look at the cards is an attempt, so your win now counts as attempt %(attempt)d."
)


def answer(request: HttpRequest, account: User, is_mine: bool) -> None:
    """A no can be taken back. A yes cannot, as the guest is then gone."""
    if is_mine:
        if guest := guest_of(request.session):
            _merge(request, guest, account)
        request.session[guests.ANSWER_KEY] = guests.MINE
    else:
        request.session.setdefault(guests.ANSWER_KEY, guests.APART)


@receiver(user_signed_up)
def _signed_up(request: HttpRequest, user: User, **_: Any) -> None:
    """The form has asked already."""
    is_mine = not guests.is_declined(request)
    if is_mine and (guest := guest_of(request.session)):
        _merge(request, guest, user, is_new=True)
    request.__dict__["_answer"] = guests.MINE if is_mine else guests.APART


@receiver(user_logged_in)
def _logged_in(request: HttpRequest, user: User, **_: Any) -> None:
    request.session.pop(guests.ANSWER_KEY, None)
    if given := request.__dict__.get("_answer"):
        request.session[guests.ANSWER_KEY] = given
    if (guest := guest_of(request.session)) is None:
        return
    if guest.bans.exists():
        User.objects.filter(pk=guest.pk).update(logged_in_to=user)
    elif not guests.has_anything(guest):
        _merge(request, guest, user)


def _merge(request: HttpRequest, guest: User, account: User, is_new: bool = False) -> None:
    if not is_new and bans.active_ban(guest):
        raise Refusal("banned", gettext_lazy("That guest is banned, so its games stay apart."), 403)
    renumbered = hooks.merge(guest.pk, account, is_new)
    if guest_of(request.session) is None:
        del request.session[GUEST_KEY]
    for date, attempt in renumbered:
        figures = {"date": dates.written(date, gettext("j F Y")), "attempt": attempt}
        messages.warning(request, WIN_RENUMBERED % figures, fail_silently=True)
