"""Sends the messages that are due. A row is marked before it goes, so none goes twice."""

import datetime as dt

import msgspec
from django.db import transaction
from django.utils import timezone, translation

from accounts.bans import active_ban
from games.models import Presence
from social.push import keys, subscriptions, wording
from social.push.models import Kind, Message, Subscription

BATCH_SIZE = 200
FIRST_RETRY = dt.timedelta(seconds=10)
# What the open site shows at once has been seen there. The rest waits until its player has left.
SEEN_ON_SITE = (Kind.INVITATION, Kind.ANSWER)
LOOK_AGAIN = dt.timedelta(seconds=30)
KEPT = dt.timedelta(days=2)


def send_due() -> None:
    while batch := _take():
        if worded := [(each, content) for each in batch if (content := _content(each))]:
            _send(worded)


def forget_old() -> None:
    Message.objects.filter(lapses_at__lt=timezone.now() - KEPT).delete()


def _take() -> list[Message]:
    due = Message.objects.filter(due_at__lte=timezone.now())
    if not due.exists():
        return []
    with transaction.atomic():
        free = due.order_by("due_at").select_for_update(skip_locked=True)
        ids = list(free.values_list("pk", flat=True)[:BATCH_SIZE])
        Message.objects.filter(pk__in=ids).update(due_at=None)
    return list(Message.objects.filter(pk__in=ids).select_related("subscription__user"))


def _content(message: Message) -> wording.Content | None:
    subscription, now = message.subscription, timezone.now()
    row = Message.objects.filter(pk=message.pk)
    if not subscriptions.is_logged_in(subscription):
        Subscription.objects.filter(pk=subscription.pk).delete()
        return None
    is_wanted = message.kind in subscription.kinds and not active_ban(subscription.user)
    if not is_wanted or message.lapses_at <= now:
        return None
    if Presence.objects.filter(user=subscription.user_id).exists():
        row.delete() if message.kind in SEEN_ON_SITE else row.update(due_at=now + LOOK_AGAIN)
        return None
    with translation.override(subscription.language):
        return wording.content_of(message)


def _send(worded: list[tuple[Message, wording.Content]]) -> None:
    # Imported here, so that a process which pushes nothing never loads an HTTP client.
    from social.push.transport import Outcome, Parcel, deliver

    parcels = [
        Parcel(
            message.subscription.endpoint,
            message.subscription.keys,
            msgspec.json.encode(content).decode(),
            max(1, int((message.lapses_at - timezone.now()).total_seconds())),
            is_urgent=message.kind in (Kind.INVITATION, Kind.EVENT),
        )
        for message, content in worded
    ]
    for (message, _), outcome in zip(worded, deliver(parcels, keys.own()), strict=True):
        if outcome == Outcome.GONE:
            Subscription.objects.filter(pk=message.subscription_id).delete()
        elif outcome == Outcome.NOT_TAKEN:
            due_at = timezone.now() + FIRST_RETRY * 2**message.failures
            Message.objects.filter(pk=message.pk).update(
                due_at=min(due_at, message.lapses_at), failures=message.failures + 1
            )
