"""The routes of clubs, invitations and the inbox under ``/api/v1``: see docs/clubs.md."""

from typing import Annotated, TypedDict

import msgspec
from django.http import HttpRequest
from django.urls import path
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.players import acting_player, current_player
from core.addresses import client_address
from core.refusals import Refusal
from daily.views import DailyStandings, standings_view
from games.api.endpoint import Answer, Body, endpoint
from games.deals import daily, pool
from games.links import origin_of
from games.models import Race
from games.shapes import RulesText
from leaderboard.boards import day
from social import boards, clubs, inbox, invitations, items, naming
from social.models import Club, Notice

Id = Annotated[int, msgspec.Meta(ge=1, le=2**63 - 1)]


class NewClub(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    nickname: str | None = None


class JoiningClub(msgspec.Struct, forbid_unknown_fields=True):
    nickname: str | None = None


class NewRoom(msgspec.Struct, forbid_unknown_fields=True):
    rules: RulesText = "classic"


class NewInvitation(msgspec.Struct, forbid_unknown_fields=True):
    """To a past opponent by `name`, or to a club's `member` by id."""

    name: str | None = None
    member: Id | None = None
    rules: RulesText = "classic"


class ItemsRead(msgspec.Struct, forbid_unknown_fields=True):
    """With no `ids`, the whole inbox."""

    ids: Annotated[list[Id], msgspec.Meta(max_length=inbox.MAX_NOTICES)] | None = None


class ClubView(TypedDict):
    code: str
    url: str
    name: str


class MemberView(TypedDict):
    id: int
    name: str
    owner: bool
    you: bool
    here: bool


class ClubInside(ClubView):
    """`room` is the code of the club's open room."""

    members: list[MemberView]
    room: str | None


class Membership(ClubView):
    nickname: str


class Lobby(TypedDict):
    code: str
    url: str


class Inbox(TypedDict):
    items: list[items.InboxItem]


class Unread(TypedDict):
    unread: int


class Nothing(TypedDict):
    pass


@endpoint("POST", statuses=(201,))
def new_club(request: HttpRequest, sent: Body[NewClub]) -> Answer[ClubView]:
    """Found a club."""
    asked = sent.read()
    name, nickname = naming.clean(asked.name), naming.clean_nickname(asked.nickname or "")
    created = clubs.create(acting_player(request), name, nickname, client_address(request))
    return Answer(_club_view(request, created), 201)


@endpoint("GET")
def club(request: HttpRequest, code: str) -> Answer[ClubInside]:
    """A club, to its members."""
    own = clubs.membership(code, current_player(request))
    members = list(clubs.in_good_standing(own.club))
    here, room = clubs.here_now(members), invitations.room_of(own.club)
    listed: list[MemberView] = [
        {
            "id": m.pk,
            "name": m.name,
            "owner": m.is_owner,
            "you": m == own,
            "here": m.user_id in here,
        }
        for m in members
    ]
    room_code = room.code if room else None
    return Answer({**_club_view(request, own.club), "members": listed, "room": room_code})


@endpoint("POST")
def join(request: HttpRequest, code: str, sent: Body[JoiningClub]) -> Answer[Membership]:
    """Join a club. It is harmless to repeat."""
    typed = sent.read().nickname
    found = clubs.by_link(code, current_player(request), client_address(request))
    nickname = None if typed is None else naming.clean_nickname(typed)
    member = clubs.join(found, acting_player(request), nickname)
    return Answer({**_club_view(request, member.club), "nickname": member.name})


@endpoint("GET")
def club_daily(request: HttpRequest, code: str, date: str) -> Answer[DailyStandings]:
    """A daily's standings among a club's members."""
    own, asked = clubs.membership(code, current_player(request)), daily.parse_date(date)
    daily.refuse_unless_open(asked)
    board = boards.view(day(asked), list(clubs.in_good_standing(own.club)), own)
    return Answer(standings_view(asked, board))


@endpoint("POST")
def room(request: HttpRequest, code: str, sent: Body[NewRoom]) -> Answer[Lobby]:
    """Open the club's room, or give the one that is open."""
    rules = pool.parse_rules(sent.read().rules)
    own = clubs.membership(code, current_player(request))
    acting_player(request)
    return _lobby(request, invitations.open_room(own, rules, client_address(request)))


@endpoint("POST")
def invite(request: HttpRequest, sent: Body[NewInvitation]) -> Answer[Lobby]:
    """Invite a past opponent or a fellow member to race."""
    asked, player = sent.read(), current_player(request)
    if (asked.name is None) == (asked.member is None):
        raise Refusal("malformed", _("Say whom to invite: by name, or as a club’s member."))
    rules = pool.parse_rules(asked.rules)
    mate = asked.member and clubs.mate_of(player, asked.member)
    other = mate.user if mate else User.objects.named(asked.name or "")
    if player is None or other is None:
        raise invitations.cannot_invite()
    address = client_address(request)
    return _lobby(request, invitations.invite(acting_player(request), other, rules, address))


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
        inbox.mark_read(player, ids)
    return Answer({"unread": player.notices.filter(read=False).count() if player else 0})


@endpoint("POST")
def accept(request: HttpRequest, notice_id: int) -> Answer[Lobby]:
    """Accept an invitation."""
    notice = _invitation(request, notice_id)
    return _lobby(request, invitations.accept(notice, acting_player(request)))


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


def _club_view(request: HttpRequest, shown: Club) -> ClubView:
    return {"code": shown.code, "url": origin_of(request) + shown.path, "name": shown.name}


def _lobby(request: HttpRequest, race: Race) -> Answer[Lobby]:
    return Answer({"code": race.code, "url": f"{origin_of(request)}/races/{race.code}"})


urlpatterns = [
    path("clubs", new_club),
    path("clubs/<code>", club),
    path("clubs/<code>/join", join),
    path("clubs/<code>/daily/<date>", club_daily),
    path("clubs/<code>/room", room),
    path("invitations", invite),
    path("inbox", own_inbox),
    path("inbox/read", read),
    path("inbox/<int:notice_id>/accept", accept),
    path("inbox/<int:notice_id>/decline", decline),
]
