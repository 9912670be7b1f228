"""What a player's own socket says of their inbox, and whether a page should open one."""

from datetime import timedelta
from typing import Any, NamedTuple

from django.dispatch import receiver
from django.utils import timezone

from core import sql
from games import signals
from social import clubs, items
from social.models import Notice

# After this an invitation waits in the inbox, and no longer asks for an answer on every page.
RINGS_FOR = timedelta(minutes=10)
MAX_RINGING = 5

# Plain SQL, since every page and every own socket asks.
_UNREAD = 'SELECT count(*) FROM social_notice WHERE user_id = %s AND NOT "read"'
_NEWS = f"""SELECT ({_UNREAD}), EXISTS(SELECT 1 FROM social_notice
    WHERE (user_id = %s OR sender_id = %s) AND race_id IS NOT NULL AND "at" > %s)"""
_REACH = f"""SELECT ({_UNREAD}),
    EXISTS(SELECT 1 FROM social_member WHERE user_id = %s),
    EXISTS(SELECT 1 FROM leaderboard_rivalry WHERE user_id = %s),
    EXISTS(SELECT 1 FROM games_result WHERE user_id = %s),
    EXISTS(SELECT 1 FROM accounts_ban
        WHERE user_id = %s AND lifted_at IS NULL AND ("until" IS NULL OR "until" > %s))"""


class Reach(NamedTuple):
    """The ways in which others can reach a player."""

    unread: int = 0
    has_club: bool = False
    has_opponent: bool = False
    has_played: bool = False
    """Any game that has ended can be sent as a challenge."""
    is_banned: bool = False

    @property
    def can_be_invited(self) -> bool:
        return self.has_club or self.has_opponent

    @property
    def has_inbox(self) -> bool:
        return self.can_be_invited or self.has_played or self.unread > 0


def reach_of(user_id: int) -> Reach:
    [(unread, *facts)] = sql.run(_REACH, *[user_id] * 5, timezone.now())
    return Reach(unread, *map(bool, facts))


@receiver(signals.greeting)
def inbox_message(user_id: int, **_: Any) -> dict[str, Any]:
    since = timezone.now() - RINGS_FOR
    [(unread, has_invitations)] = sql.run(_NEWS, *[user_id] * 3, since)
    message = {"type": "inbox", "unread": unread}
    if has_invitations:
        fresh = Notice.objects.filter(kind=Notice.Kind.RACE_INVITE, at__gt=since)
        received = items.among(fresh.filter(user=user_id, read=False), MAX_RINGING)
        if ringing := next((each for each in received if each.state == "open"), None):
            message["invitation"] = _invitation(ringing)
        if sent := items.among(fresh.filter(sender=user_id), 1):
            message["sent"] = _sent(sent[0].notice)
    return message


def _invitation(item: items.Item) -> dict[str, Any]:
    notice = item.notice
    assert notice.race is not None
    return {
        "id": notice.pk,
        "race": notice.race.code,
        "name": item.name,
        "club": notice.club.name if notice.club else None,
        "ms_left": (notice.at + RINGS_FOR - timezone.now()) // timedelta(milliseconds=1),
    }


def _sent(notice: Notice) -> dict[str, Any]:
    """For the sender's lobby. A club's room waits on nobody in particular."""
    assert notice.race is not None
    if notice.club:
        return {"race": notice.race.code, "name": None, "club": notice.club.name, "declined": False}
    assert notice.sender is not None
    name = clubs.nickname_between(notice.sender, notice.user) or notice.user.username
    return {"race": notice.race.code, "name": name, "club": None, "declined": notice.declined}
