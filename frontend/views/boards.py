"""The pages of the boards."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.players import current_player, personal_page
from frontend.overview import overview_of
from frontend.views import own_standing
from leaderboard import standings
from leaderboard.lookup import TABS, board_named
from leaderboard.paging import parse_page


@personal_page
def page(request: HttpRequest, kind: str = "day") -> HttpResponse:
    (board, context), player = board_named(kind, request.GET), current_player(request)
    view = standings.view(board, player, parse_page(request.GET.get("page")))
    own = player and own_standing.on(
        board, player, view.own, overview_of(request).has_club, view.size
    )
    context |= {"kind": kind, "tabs": TABS, "board": view, "own": own}
    return render(request, "leaderboard/boards.html", context)
