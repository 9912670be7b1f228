"""The routes of clubs, invitations and the inbox under ``/api/v1``: see docs/clubs.md."""

from typing import Annotated, Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.players import acting_player, current_player
from core.addresses import client_address
from core.refusals import Refusal
from daily.views import standing_view
from games.api.endpoint import answer, body, endpoint
from games.deals import daily, pool
from games.links import origin_of
from games.models import Race
from leaderboard.boards import day
from social import boards, clubs, inbox, invitations, items, naming
from social.models import Club, Notice

Id = Annotated[int, msgspec.Meta(ge=1, le=2**63 - 1)]


class NewClub(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    nickname: str | None = None


class Joining(msgspec.Struct, forbid_unknown_fields=True):
    nickname: str | None = None


class NewRoom(msgspec.Struct, forbid_unknown_fields=True):
    rules: str = "classic"


class NewInvitation(msgspec.Struct, forbid_unknown_fields=True):
    name: str | None = None
    member: Id | None = None
    rules: str = "classic"


class Reading(msgspec.Struct, forbid_unknown_fields=True):
    ids: Annotated[list[Id], msgspec.Meta(max_length=inbox.MAX_NOTICES)] | None = None


@endpoint("POST")
def new_club(request: HttpRequest) -> HttpResponse:
    asked = body(request, NewClub)
    name, nickname = naming.clean(asked.name), naming.clean_nickname(asked.nickname or "")
    created = clubs.create(acting_player(request), name, nickname, client_address(request))
    return answer(_club_view(request, created), 201)


@endpoint("GET")
def club(request: HttpRequest, code: str) -> HttpResponse:
    own = clubs.membership(code, current_player(request))
    members = list(clubs.in_good_standing(own.club))
    here, room = clubs.here_now(members), invitations.room_of(own.club)
    listed = [
        {
            "id": m.pk,
            "name": m.name,
            "owner": m.is_owner,
            "you": m == own,
            "here": m.user_id in here,
        }
        for m in members
    ]
    return answer(_club_view(request, own.club) | {"members": listed, "room": room and room.code})


@endpoint("POST")
def join(request: HttpRequest, code: str) -> HttpResponse:
    typed = body(request, Joining).nickname
    found = clubs.by_link(code, current_player(request), client_address(request))
    nickname = None if typed is None else naming.clean_nickname(typed)
    member = clubs.join(found, acting_player(request), nickname)
    return answer(_club_view(request, member.club) | {"nickname": member.name})


@endpoint("GET")
def club_daily(request: HttpRequest, code: str, date: str) -> HttpResponse:
    own, asked = clubs.membership(code, current_player(request)), daily.parse_date(date)
    daily.refuse_unless_open(asked)
    board = boards.view(day(asked), list(clubs.in_good_standing(own.club)), own)
    return answer(
        {
            "date": asked,
            "standings": [standing_view(row) for row in board.page.rows],
            "next_page": None,
            "you": standing_view(board.own) if board.own else None,
        }
    )


@endpoint("POST")
def room(request: HttpRequest, code: str) -> HttpResponse:
    rules = pool.parse_rules(body(request, NewRoom).rules)
    own = clubs.membership(code, current_player(request))
    acting_player(request)
    return _lobby(request, invitations.open_room(own, rules, client_address(request)))


@endpoint("POST")
def invite(request: HttpRequest) -> HttpResponse:
    asked, player = body(request, NewInvitation), current_player(request)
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
def own_inbox(request: HttpRequest) -> HttpResponse:
    origin = origin_of(request)
    return answer({"items": [item.view(origin) for item in items.of(current_player(request))]})


@endpoint("POST")
def read(request: HttpRequest) -> HttpResponse:
    ids, player = body(request, Reading).ids, current_player(request)
    if player:
        inbox.mark_read(player, ids)
    return answer({"unread": player.notices.filter(read=False).count() if player else 0})


@endpoint("POST")
def accept(request: HttpRequest, notice_id: int) -> HttpResponse:
    notice = _invitation(request, notice_id)
    return _lobby(request, invitations.accept(notice, acting_player(request)))


@endpoint("POST")
def decline(request: HttpRequest, notice_id: int) -> HttpResponse:
    invitations.decline(_invitation(request, notice_id))
    return answer({})


def _invitation(request: HttpRequest, notice_id: int) -> Notice:
    player = current_player(request)
    if player and (found := player.notices.filter(pk=notice_id).exclude(race=None).first()):
        return found
    raise Refusal("not_found", _("That invitation is no longer open."), 404)


def _club_view(request: HttpRequest, shown: Club) -> dict[str, Any]:
    return {"code": shown.code, "url": origin_of(request) + shown.path, "name": shown.name}


def _lobby(request: HttpRequest, race: Race) -> HttpResponse:
    return answer({"code": race.code, "url": f"{origin_of(request)}/races/{race.code}"})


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
