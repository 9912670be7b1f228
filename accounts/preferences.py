"""A player's settings. An account keeps its own; a guest's stay in the browser."""

from collections.abc import Mapping

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from accounts.locks import lock_players
from accounts.models import User
from core.refusals import Refusal

# Each becomes `data-NAME` on a page's root. The first value is the default.
CHOICES = {
    "theme": ("device", "light", "dark"),
    "felt": ("night", "green", "wine", "slate"),
    "back": ("teal", "red", "blue", "violet"),
    "text": ("normal", "large"),
    "suits": ("two", "four"),
    "covered": ("shaded", "bright"),
    "hand": ("right", "left"),
    "clock": ("shown", "hidden"),
    "reminder": ("off", "on"),
    "tap": ("on", "off"),
    "prefers": ("final", "undo"),
}


def known(values: object) -> dict[str, str]:
    """Whatever is on offer among them."""
    pairs = values.items() if isinstance(values, dict) else ()
    return {name: value for name, value in pairs if value in CHOICES.get(name, ())}


def change(account: User, changes: Mapping[str, str]) -> dict[str, str]:
    """Only what is named changes, so one device never undoes another. Gives all that is chosen."""
    if unknown := changes.keys() - known(changes).keys():
        sentence = _("There is no such choice for the setting %(name)s.")
        raise Refusal("malformed", sentence, name=min(unknown)[:30])
    with transaction.atomic():
        [stored] = lock_players(account.pk)
        account.settings = {**stored.settings, **changes}
        User.objects.filter(pk=account.pk).update(settings=account.settings)
    return known(account.settings)
