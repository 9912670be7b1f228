"""Choosing a name, and changing it. A name that a player gives up stays theirs."""

from datetime import datetime, timedelta

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import barring, hooks, names
from accounts.bans import refuse_if_banned
from accounts.locks import lock_players, take_turn
from accounts.models import FormerName, User, like

DAYS_BETWEEN_CHANGES = 30
# They would pass for the site itself. An operator can still give them out.
RESERVED = ("admin", "administrator", "moderator", "computer")


def validate_choice(name: str, chooser: User | None) -> None:
    """Refuse a name that this account, guest or visitor may not take."""
    names.validate_name(name)
    holders = User.objects.named_like(name)
    if chooser:
        holders = holders.exclude(pk=chooser.pk)
    if names.is_among(name, RESERVED) or holders.exists():
        raise ValidationError(names.TAKEN, "username_taken")
    barring.validate(name)


def next_change_at(account: User) -> datetime | None:
    """``None`` if the name can be changed now, as one that a moderator gave always can."""
    last = account.former_names.last()
    if last is None or last.removed:
        return None
    allowed_at = last.until + timedelta(DAYS_BETWEEN_CHANGES)
    return allowed_at if allowed_at > timezone.now() else None


def change_name(account: User, name: str) -> None:
    try:
        with transaction.atomic():
            take_turn()
            [account] = lock_players(account.pk)
            refuse_if_banned(account)
            if name == account.username:
                return
            if next_change_at(account):
                raise ValidationError(_("You changed your name too recently."), "too_soon")
            validate_choice(name, account)
            hooks.rename(account, name)
    except IntegrityError:
        raise ValidationError(names.TAKEN, "username_taken") from None


def replace_name(player: User, name: str, reason: str) -> None:
    """For a locked player. ``reason`` is a moderator's, which the player is shown."""
    FormerName.objects.create(user=player, name=player.username)
    player.username, player.rename_reason = name, reason
    player.save(update_fields=["username", "rename_reason"])


def bar_former_name(player: User, name: str) -> None:
    player.former_names.filter(like(name)).update(removed=True)
