"""Browsers' subscriptions, each of which follows its log-in."""

from collections.abc import Collection

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from accounts.locks import lock_players
from accounts.models import User
from accounts.players import player_of
from accounts.sessions import SocketSession
from core.limits import HOUR, Limit
from social.push.models import Subscription

MAX_BROWSERS = 10
CHANGES = Limit("push", 120, HOUR, _("That is a lot of changes. Try again in a few minutes."))


def save(
    player: User,
    session_key: str,
    endpoint: str,
    keys: dict[str, str],
    kinds: Collection[str],
    time_zone: str,
) -> None:
    """One that the browser's last player had is theirs no longer, nor is what was waiting."""
    CHANGES.spend(player.pk)
    facts: dict[str, object] = {"session_key": session_key, "keys": keys, "kinds": sorted({*kinds})}
    facts |= {"language": get_language(), "time_zone": time_zone}
    with transaction.atomic():
        lock_players(player.pk)
        Subscription.objects.filter(endpoint=endpoint).exclude(user=player).delete()
        Subscription.objects.update_or_create(endpoint=endpoint, defaults={"user": player, **facts})
        oldest = player.subscriptions.order_by("-pk").values("pk")[MAX_BROWSERS:]
        Subscription.objects.filter(pk__in=oldest).delete()


def follow_session(old_key: str, new_key: str | None, only_for: int | None = None) -> None:
    """A session has a new key, perhaps for one player only, or with none has ended."""
    theirs = Subscription.objects.filter(session_key=old_key)
    theirs = theirs.filter(user=only_for) if only_for else theirs
    theirs.update(session_key=new_key) if new_key else theirs.delete()


def is_logged_in(subscription: Subscription) -> bool:
    """A log-in also ends with no word from its browser, as when the password is changed."""
    player = player_of(SocketSession(subscription.session_key))
    return player is not None and player.pk == subscription.user_id


def forget_ended() -> None:
    Subscription.objects.exclude(
        Exists(Session.objects.filter(pk=OuterRef("session_key")))
    ).delete()
