"""The routes of invitations and the inbox."""

from typing import Annotated, TypedDict

import msgspec
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.players import acting_player, current_player
from core.addresses import client_address
from core.api import Answer, Body, endpoint
from core.refusals import Refusal
from games.deals import pool
from games.links import origin_of
from games.models import Race
from games.shapes import RulesText
from social import mates
from social.inbox import invitations, items, notices
from social.models import Notice

Id = Annotated[int, msgspec.Meta(ge=1, le=2**63 - 1)]


class NewInvitation(msgspec.Struct, forbid_unknown_fields=True):
    """To a past opponent by `name`, or to a club's `member` by id."""

    name: str | None = None
    member: Id | None = None
    rules: RulesText = "classic"


class ItemsRead(msgspec.Struct, forbid_unknown_fields=True):
    """With no `ids`, the whole inbox."""

    ids: Annotated[list[Id], msgspec.Meta(max_length=notices.MAX_NOTICES)] | None = None


class Lobby(TypedDict):
    code: str
    url: str


class Inbox(TypedDict):
    items: list[items.InboxItem]


class Unread(TypedDict):
    unread: int


class Nothing(TypedDict):
    pass


@endpoint("POST")
def invite(request: HttpRequest, sent: Body[NewInvitation]) -> Answer[Lobby]:
    """Invite a past opponent or a fellow member to race."""
    asked, player = sent.read(), current_player(request)
    if (asked.name is None) == (asked.member is None):
        raise Refusal("malformed", _("Say whom to invite: by name, or as a club’s member."))
    rules = pool.parse_rules(asked.rules)
    mate = asked.member and mates.mate_of(player, asked.member)
    other = mate.user if mate else User.objects.named(asked.name or "")
    if player is None or other is None:
        raise invitations.cannot_invite()
    address = client_address(request)
    return lobby(request, invitations.invite(acting_player(request), other, rules, address))


@endpoint("GET")
def own_inbox(request: HttpRequest) -> Answer[Inbox]:
    """The caller's inbox, newest first."""
    origin = origin_of(request)
    return Answer({"items": [item.view(origin) for item in items.of(current_player(request))]})


@endpoint("POST")
def read(request: HttpRequest, sent: Body[ItemsRead]) -> Answer[Unread]:
    """Mark some items as read, or all."""
    ids, player = sent.read().ids, current_player(request)
    if player:
        notices.mark_read(player, ids)
    return Answer({"unread": player.notices.filter(read=False).count() if player else 0})


@endpoint("POST")
def accept(request: HttpRequest, notice_id: int) -> Answer[Lobby]:
    """Accept an invitation."""
    notice = _invitation(request, notice_id)
    return lobby(request, invitations.accept(notice, acting_player(request)))


@endpoint("POST")
def decline(request: HttpRequest, notice_id: int) -> Answer[Nothing]:
    """Decline an invitation."""
    invitations.decline(_invitation(request, notice_id))
    return Answer({})


def _invitation(request: HttpRequest, notice_id: int) -> Notice:
    player = current_player(request)
    if player and (found := player.notices.filter(pk=notice_id).exclude(race=None).first()):
        return found
    raise Refusal("not_found", _("That invitation is no longer open."), 404)


def lobby(request: HttpRequest, race: Race) -> Answer[Lobby]:
    return Answer({"code": race.code, "url": f"{origin_of(request)}/races/{race.code}"})
