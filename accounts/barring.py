"""Refuses a name, a nickname or a club's name that is abusive, an advert, or has been removed."""

from collections import defaultdict

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from accounts import names, screening
from accounts.models import FormerName, User, Word, like

REMOVED = _("A moderator removed that name, or one like it.")


def validate(name: str) -> None:
    words = defaultdict(list)
    for kind, text in Word.objects.order_by("pk").values_list("kind", "text"):
        words[kind].append(text)
    allowed = words[Word.Kind.ALLOWED]
    if names.brings_back(name, words[Word.Kind.CLUB_NAME]) or _brings_back_a_players(name):
        raise ValidationError(REMOVED, "removed")
    if screening.has_address(name) and not names.is_among(name, allowed):
        message = _("That looks like a web address. Choose another name.")
        raise ValidationError(message, "address")
    if screening.abuse_in(name, words[Word.Kind.BARRED], allowed):
        message = _(
            "That name could be read as a rude word, so please choose another. "
            "If it is your real name, we are sorry: a moderator can allow it."
        )
        raise ValidationError(message, "abusive")


def _brings_back_a_players(name: str) -> bool:
    shapes = names.bare_shapes(name)
    removed = FormerName.objects.filter(removed=True).values_list("name", "name_shape")
    return any(names.bare(shape) in shapes and _was_removed(each) for each, shape in removed)


def _was_removed(name: str) -> bool:
    """By the last word on it, since a moderator can give a name back."""
    last = FormerName.objects.filter(like(name)).last()
    return bool(last and last.removed) and not User.objects.filter(like(name)).exists()
