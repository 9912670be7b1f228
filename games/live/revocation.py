"""Makes open sockets re-check their login when it ends, an account changes or a ban begins."""

from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from accounts.models import Ban, User
from accounts.sessions import GUEST_KEY
from games import endings, news
from games.models import Game
from games.races import commands, records  # noqa: F401 (for its signal receivers)


@receiver(post_delete, sender=Session)
def _login_ended(instance: Session, **_: Any) -> None:
    data = instance.get_decoded()
    if user_id := data.get(SESSION_KEY) or data.get(GUEST_KEY):
        news.access_changed(int(user_id))


@receiver(post_save, sender=User)
def _account_changed(instance: User, created: bool, **_: Any) -> None:
    if not created:
        news.access_changed(instance.pk)


@receiver(post_save, sender=Ban)
def _ban_changed(instance: Ban, **_: Any) -> None:
    if instance.is_active:
        commands.withdraw(instance.user_id, banned=True)
        # A friend is waiting for this deal.
        for game in Game.objects.open().filter(user=instance.user_id, timed=True):
            endings.stop(game, Game.Status.RESIGNED)
    news.access_changed(instance.user_id)
