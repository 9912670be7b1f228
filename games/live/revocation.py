"""Has open sockets let in afresh when a login ends, an account changes or a ban begins."""

from hashlib import sha256
from typing import Any

from django.contrib.sessions.models import Session
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from accounts.models import Ban, User
from core.events import AccessChanged, announce


def login_of(session_key: str) -> str:
    """Names a login in news between processes, where the key itself must not travel."""
    return sha256(session_key.encode()).hexdigest()[:32]


@receiver(post_delete, sender=Session)
def _login_ended(instance: Session, **_: Any) -> None:
    announce(AccessChanged(login=login_of(instance.session_key)))


@receiver(post_save, sender=User)
def _account_changed(instance: User, created: bool, **_: Any) -> None:
    if not created:
        announce(AccessChanged(instance.pk))


@receiver(post_save, sender=Ban)
def _ban_changed(instance: Ban, **_: Any) -> None:
    announce(AccessChanged(instance.user_id))
