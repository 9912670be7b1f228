"""A date's daily, with the player's attempts and its board."""

from itertools import groupby

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import ensure_csrf_cookie

from accounts.players import current_player, personal_page
from frontend.views import own_standing
from games.daily.attempts import attempts_at
from games.daily.sharing import share_text
from games.deals import daily
from games.links import origin_of
from games.models import Deal
from games.play import visibility
from games.play.finish import MILLISECOND
from games.play.turnstile import TURNSTILE
from games.solver.dealing import difficulty
from leaderboard import boards, calendars, standings
from leaderboard.paging import parse_page


@personal_page
@ensure_csrf_cookie
@TURNSTILE.turn()
def page(request: HttpRequest, date: str | None = None) -> HttpResponse:
    today, player = daily.today(), current_player(request)
    number = parse_page(request.GET.get("page"))
    day = daily.daily_for(today if date is None else daily.parse_date(date))
    month = calendars.parse_month(request.GET.get("month"), day.date)
    attempts = attempts_at(day, player)
    streak = standings.daily_streak(player) if player else standings.Streak(0, 0)
    is_today, is_live = day.date == today, visibility.is_live(day.deal)
    board = standings.view(boards.day(day.date), player, number)
    context = {
        "date": day.date,
        "today": today,
        "is_today": is_today,
        "difficulty": difficulty(day.deal.ease or 0),
        "fewest_moves": day.deal.fewest_moves,
        "commitment": day.deal.commitment,
        "seed": None if is_live else day.deal.seed,
        "best_line": None if is_live else _best_line(day.deal),
        "attempts": attempts,
        "streak": streak,
        "share": share_text(
            day, attempts, standings.streak_of(attempts.first_win), origin_of(request)
        ),
        "ms_left": daily.time_left() // MILLISECOND,
        "kind": "day",
        "board": board,
        "own": player and own_standing.on(boards.day(day.date), player, board.own),
        "month": calendars.month_of(month, player),
    }
    return render(request, "leaderboard/daily.html", context)


def _best_line(deal: Deal) -> list[tuple[str, int, list[str]]]:
    """Each removal, or run of draws: its kind, how many times, and its cards."""
    cards = deal.cards.split()
    return [
        (move.kind, len(list(run)), [cards[at] for at in move.positions])
        for move, run in groupby(deal.winning_moves)
    ]
