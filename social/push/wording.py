"""What a message says, if it is still true."""

from typing import TypedDict
from zoneinfo import ZoneInfo

from django.utils import timezone
from django.utils.formats import time_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.names import isolated
from games.deals import daily
from leaderboard import streaks
from social.inbox import items
from social.models import Block
from social.push.models import Kind, Message


class Content(TypedDict):
    title: str
    body: str
    url: str
    tag: str
    """A notification takes the place of one with the same."""


def content_of(message: Message) -> Content | None:
    """In the language that is active."""
    player = message.subscription.user
    if message.kind == Kind.STREAK:
        return _streak(message)
    for item in items.of(player, pk=message.notice_id, read=False):
        if item.notice.sender_id not in Block.apart_from(player.pk) and (words := _words(item)):
            tag = f"{message.kind}-{item.notice.sender_id or item.notice.event_id}"
            return {"title": words[0], "body": words[1], "url": item.path, "tag": tag}
    return None


def _words(item: items.Item) -> tuple[str, str] | None:
    notice = item.notice
    names = {
        "name": isolated(item.name or ""),
        "club": isolated(str(notice.club and notice.club.name)),
    }
    if event := notice.event:
        title = _("%(event)s is about to start") % {"event": isolated(event.name)}
        return title, _("The room is open. Come in, and you are dealt the first round.")
    if notice.game:
        return _("%(name)s answered your challenge") % names, _("See who won.")
    if item.state != "open":
        return None
    if notice.club:
        return _("%(name)s invites %(club)s to a room") % names, _("The room is open now.")
    return _("%(name)s invites you to a race") % names, _("The lobby is open now.")


def _streak(message: Message) -> Content | None:
    subscription, today = message.subscription, daily.today()
    streak = streaks.outlook(subscription.user, today)
    if streak.offered == today:
        return None
    title = ngettext(
        "Your %(days)d-day streak is at risk", "Your %(days)d-day streak is at risk", streak.days
    )
    until = time_format(timezone.localtime(streak.safe_until, ZoneInfo(subscription.time_zone)))
    return {
        "title": title % {"days": streak.days},
        "body": _("Win yesterday’s deal by %(until)s to keep it.") % {"until": until},
        "url": f"/daily/{streak.offered}",
        "tag": Kind.STREAK,
    }
