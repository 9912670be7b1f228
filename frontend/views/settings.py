"""The settings page, and the route by which an account's settings are kept."""

from typing import TypedDict

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.csrf import ensure_csrf_cookie

from accounts import preferences
from accounts.models import User
from accounts.players import personal_page
from core.api import Answer, Body, endpoint
from core.limits import MINUTE, Limit
from core.refusals import Refusal
from games.engine import Rules
from games.rule_sets.words import reminder

CHANGES = Limit("settings", 120, MINUTE, _("That is a lot of changes. Try again in a minute."))
# With the waste's card, every suit is on show.
PREVIEW = (("KS",), ("9D", "QC"), ("4H", "7C", "JS"))


class SettingsChange(msgspec.Struct, forbid_unknown_fields=True):
    settings: dict[str, str] = {}
    account: int | None = None
    """Whose they are meant to be, since a page can outlast its login."""


class Settings(TypedDict):
    """Those that the account has chosen. Any other has its default."""

    account: int
    settings: dict[str, str]


@personal_page
@ensure_csrf_cookie
def page(request: HttpRequest) -> HttpResponse:
    return render(request, "settings.html", {"preview": PREVIEW, "reminder": reminder(Rules())})


@endpoint("GET", "POST")
def api(request: HttpRequest, sent: Body[SettingsChange]) -> Answer[Settings]:
    """An account's settings. A POST changes those that it names."""
    account = request.user
    if not isinstance(account, User):
        raise Refusal("logged_out", _("Log in to keep settings with an account."), 403)
    chosen = preferences.known(account.settings)
    if request.method == "POST":
        asked = sent.read()
        if asked.account not in (None, account.pk):
            raise Refusal("logged_out", _("Someone else has logged in on this browser."), 403)
        CHANGES.spend(account.pk)
        chosen = preferences.change(account, asked.settings)
    return Answer({"account": account.pk, "settings": chosen})
