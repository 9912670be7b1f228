"""Makes open sockets re-check their login when Django ends it or changes an account."""

from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from accounts.models import User
from accounts.sessions import GUEST_KEY
from games import events


@receiver(post_delete, sender=Session)
def _login_ended(instance: Session, **_: Any) -> None:
    data = instance.get_decoded()
    if user_id := data.get(SESSION_KEY) or data.get(GUEST_KEY):
        events.access_changed(int(user_id))


@receiver(post_save, sender=User)
def _account_changed(instance: User, created: bool, **_: Any) -> None:
    if not created:
        events.access_changed(instance.pk)
