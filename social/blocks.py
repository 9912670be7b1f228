"""Blocking. It keeps two players apart both ways, so that neither can tell who asked for it."""

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from accounts.locks import lock_players
from accounts.models import User
from core.limits import HOUR, Limit
from core.refusals import Refusal
from social.inbox import notices
from social.models import Block, Notice

MAX_BLOCKS = 500
NEW_BLOCKS = Limit("blocks", 100, HOUR, _("That is a lot of blocks. Try again later."))


def block(blocker: User, other: User) -> None:
    NEW_BLOCKS.spend(blocker.pk)
    with transaction.atomic():
        lock_players(blocker.pk, other.pk)
        if Block.objects.filter(blocker=blocker).exclude(blocked=other).count() >= MAX_BLOCKS:
            sentence = _("You can block %(count)d players at most. Unblock one first.")
            raise Refusal("too_many_blocks", sentence, 409, count=MAX_BLOCKS)
        Block.objects.get_or_create(blocker=blocker, blocked=other)
        between = Q(user=blocker, sender=other) | Q(user=other, sender=blocker)
        notices.withdraw(Notice.objects.filter(between))


def unblock(blocker: User, other: User) -> None:
    Block.objects.filter(blocker=blocker, blocked=other).delete()


def has_blocked(blocker: User, other: User) -> bool:
    return Block.objects.filter(blocker=blocker, blocked=other).exists()
