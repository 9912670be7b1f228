"""The routes of clubs."""

from typing import TypedDict

import msgspec
from django.http import HttpRequest

from accounts.players import acting_player, current_player
from core.addresses import client_address
from core.api import Answer, Body, endpoint
from games.deals import daily, pool
from games.links import origin_of
from games.races import nicknames
from games.shapes import RulesText
from leaderboard.boards import day
from leaderboard.daily_api import DailyStandings, standings_view
from social.clubs import boards, memberships, names, rooms
from social.inbox.api import Lobby, lobby
from social.models import Club


class NewClub(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    nickname: str | None = None


class JoiningClub(msgspec.Struct, forbid_unknown_fields=True):
    nickname: str | None = None


class NewRoom(msgspec.Struct, forbid_unknown_fields=True):
    rules: RulesText = "classic"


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


@endpoint("POST", statuses=(201,))
def new_club(request: HttpRequest, sent: Body[NewClub]) -> Answer[ClubView]:
    """Found a club."""
    asked = sent.read()
    name, nickname = names.clean(asked.name), nicknames.clean(asked.nickname or "")
    created = memberships.create(acting_player(request), name, nickname, client_address(request))
    return Answer(_club_view(request, created), 201)


@endpoint("GET")
def club(request: HttpRequest, code: str) -> Answer[ClubInside]:
    """A club, to its members."""
    own = memberships.membership(code, current_player(request))
    members = list(memberships.in_good_standing(own.club))
    here, room = memberships.here_now(members), rooms.room_of(own.club)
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
    found = memberships.by_link(code, current_player(request), client_address(request))
    nickname = None if typed is None else nicknames.clean(typed)
    member = memberships.join(found, acting_player(request), nickname)
    return Answer({**_club_view(request, member.club), "nickname": member.name})


@endpoint("GET")
def club_daily(request: HttpRequest, code: str, date: str) -> Answer[DailyStandings]:
    """A daily's standings among a club's members."""
    own, asked = memberships.membership(code, current_player(request)), daily.parse_date(date)
    daily.refuse_unless_open(asked)
    board = boards.view(day(asked), list(memberships.in_good_standing(own.club)), own)
    return Answer(standings_view(asked, board))


@endpoint("POST")
def room(request: HttpRequest, code: str, sent: Body[NewRoom]) -> Answer[Lobby]:
    """Open the club's room, or give the one that is open."""
    rules = pool.parse_rules(sent.read().rules)
    own = memberships.membership(code, current_player(request))
    acting_player(request)
    return lobby(request, rooms.open_room(own, rules, client_address(request)))


def _club_view(request: HttpRequest, shown: Club) -> ClubView:
    return {"code": shown.code, "url": origin_of(request) + shown.path, "name": shown.name}
