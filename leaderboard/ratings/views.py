"""The rating board."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.players import current_player, personal_page
from leaderboard.paging import parse_page
from leaderboard.ratings import board, skill
from leaderboard.ratings.models import Rating
from leaderboard.views import TABS


@personal_page
def rating_board(request: HttpRequest) -> HttpResponse:
    viewer = current_player(request)
    own = Rating.objects.filter(user=viewer).first() if viewer else None
    context = {
        "kind": "ratings",
        "tabs": TABS,
        "page": board.page(parse_page(request.GET.get("page"))),
        "own": own,
        "own_rank": own and board.rank_of(own),
        "races_needed": skill.PROVISIONAL_RACES,
        "races_left": skill.PROVISIONAL_RACES - own.races if own else None,
        "active_days": board.ACTIVE_DAYS,
    }
    return render(request, "leaderboard/rating-board.html", context)
