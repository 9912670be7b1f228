"""The rating board."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.players import current_player, personal_page
from leaderboard.lookup import TABS
from leaderboard.paging import parse_page
from leaderboard.ratings import board, newcomers, proving
from leaderboard.ratings.models import Rating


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
        "races_needed": newcomers.RACES_NEEDED,
        "races_left": proving.races_left(own.pk) if own and not own.is_proven else 0,
        "is_held": own and not own.is_proven and proving.has_held_win(own.pk),
        "percentile": own and board.percentile(own),
        "active_days": board.ACTIVE_DAYS,
    }
    return render(request, "leaderboard/rating-board.html", context)
