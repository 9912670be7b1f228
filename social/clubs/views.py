"""A player's clubs, and a club's own page, which to anyone else is the way in."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.bans import active_ban, refuse_if_banned
from accounts.players import acting_player, current_player
from core.addresses import client_address
from games.daily import attempts
from games.deals import daily
from games.engine import RULE_SETS
from games.links import is_local_only, origin_of, qr_code
from leaderboard.lookup import TABS, dailies_board
from social import hooks
from social.clubs import boards, memberships, rooms
from social.clubs.forms import NewClubForm, NicknameForm, shown_at
from social.models import Club, Member

KINDS = ("day", "week", "month")
form_page = require_http_methods(["GET", "HEAD", "POST"])


@form_page
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    form = NewClubForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        address = client_address(request)
        with shown_at(form, "nickname"):
            created = memberships.create(
                acting_player(request), address=address, **form.cleaned_data
            )
            return redirect(created.path)
    mine = memberships.of(player)
    may_create = len(mine) < memberships.MAX_CLUBS_PER_PLAYER and not (
        player and active_ban(player)
    )
    context = {"memberships": mine, "form": form, "may_create": may_create}
    return render(request, "social/clubs.html", context, status=400 if form.errors else 200)


@form_page
@never_cache
def club(request: HttpRequest, code: str) -> HttpResponse:
    player = current_player(request)
    own = memberships.own_membership(code, player)
    found = own.club if own else memberships.by_link(code, None, client_address(request))
    if own is None:
        return _join(request, found)
    if code != found.code or request.method == "POST":
        return redirect(f"{found.path}?{request.GET.urlencode()}".removesuffix("?"))
    return _page(request, own)


def _join(request: HttpRequest, found: Club) -> HttpResponse:
    if player := current_player(request):
        refuse_if_banned(player)
    memberships.refuse_if_shut_out(found, player)
    initial = {"nickname": player.username} if player and not player.is_guest else {}
    form = NicknameForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        with shown_at(form, "nickname"):
            memberships.join(found, acting_player(request), form.cleaned_data["nickname"])
            return redirect(found.path)
    context = {"club": found, "form": form}
    return render(request, "social/join.html", context, status=400 if form.errors else 200)


def _page(request: HttpRequest, own: Member) -> HttpResponse:
    kind = asked if (asked := request.GET.get("board")) in KINDS else "day"
    board, context = dailies_board(str(kind), request.GET.get("date"))
    members, origin = list(memberships.in_good_standing(own.club)), origin_of(request)
    here = memberships.here_now(members) | {own.user_id}
    context |= {
        "club": own.club,
        "own": own,
        "is_banned": own not in members,
        "kind": kind,
        "tabs": {each: TABS[each] for each in KINDS},
        "board": boards.view(board, members, own),
        "today": daily.today(),
        "has_won_today": attempts.has_won(own.user, daily.today()),
        "members": sorted(members, key=lambda m: (m.user_id not in here, m.name.casefold())),
        "here": here & {member.user_id for member in members},
        "room": rooms.room_of(own.club),
        "events": hooks.events_of(own.club, own.user_id),
        "rule_sets": list(RULE_SETS),
        "link": origin + own.club.path,
        "qr_code": qr_code(origin + own.club.path),
        "local_only": is_local_only(origin),
    }
    return render(request, "social/club.html", context)
