"""What a puzzle or a lost game is about, in words."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise


class Words(NamedTuple):
    title: StrOrPromise
    lesson: StrOrPromise


THEMES = {
    "count": Words(
        _("Count the pair"),
        _("When the stock is short of partners, some cards must pair inside the pyramid."),
    ),
    "buried-card": Words(
        _("Free the buried card"),
        _("A card cannot pair with those that cover it, so keep another partner for it."),
    ),
    "last-partner": Words(
        _("Save the last partner"),
        _("A card cannot pair with those under it, so leave it one that it can reach."),
    ),
    "deadlock": Words(
        _("Break the deadlock"),
        _("Do not leave two cards that each wait for a partner under the other."),
    ),
    "look-ahead": Words(
        _("Look ahead"),
        _("Plan all the pairs that the pyramid needs before you spend the stock’s cards."),
    ),
}
