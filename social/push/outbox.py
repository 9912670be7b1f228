"""Stores what is to be pushed, in the transaction that calls for it."""

import datetime as dt

from django.db import transaction
from django.utils import timezone

from core import background
from social.inbox.pushes import RINGS_FOR
from social.models import Notice
from social.push import tasks
from social.push.models import Kind, Message, Subscription

KINDS: dict[str, Kind] = {
    Notice.Kind.RACE_INVITE: Kind.INVITATION,
    Notice.Kind.CHALLENGE_ANSWERED: Kind.ANSWER,
    Notice.Kind.EVENT_STARTING: Kind.EVENT,
}
ANSWER_LASTS = dt.timedelta(days=1)


def add_notices(sent: list[Notice]) -> None:
    """They are alike, but for whom they are to."""
    if not sent or (kind := KINDS.get(sent[0].kind)) is None:
        return
    by_player = {notice.user_id: notice.pk for notice in sent}
    wanting = [s for s in Subscription.objects.filter(user__in=by_player) if kind in s.kinds]
    if not wanting:
        return
    topic, lapses_at = _topic_and_lapse(sent[0])
    about = {"kind": kind, "topic": topic, "lapses_at": lapses_at, "due_at": timezone.now()}
    # One that is still waiting is for a notice which this one has replaced.
    Message.objects.filter(subscription__in=wanting, topic=topic).exclude(due_at=None).delete()
    Message.objects.bulk_create(
        [Message(subscription=s, notice_id=by_player[s.user_id], **about) for s in wanting],
        ignore_conflicts=True,
    )
    transaction.on_commit(lambda: background.queue(tasks.send_due), robust=True)


def _topic_and_lapse(notice: Notice) -> tuple[str, dt.datetime]:
    """Asking again for one lobby, or another try at one challenge, is the same topic."""
    if event := notice.event:
        start = event.race.next_at if event.race and event.race.next_at else event.starts_at
        return f"event-{event.race_id}", start
    if game := notice.game:
        return f"answer-{game.challenge_id}-{notice.sender_id}", notice.at + ANSWER_LASTS
    return f"invitation-{notice.race_id}", notice.at + RINGS_FOR
