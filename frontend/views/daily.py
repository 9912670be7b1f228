"""A date's daily, with the player's attempts and its board."""

from itertools import groupby

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.csrf import ensure_csrf_cookie

from accounts.models import User
from accounts.players import current_player, personal_page
from core.crawlers import is_crawler, preview_only
from frontend.overview import overview_of
from frontend.views import own_standing
from games.daily.attempts import Attempts, attempts_at, open_attempt
from games.daily.sharing import share_text
from games.deals import daily
from games.links import origin_of
from games.models import DailyDeal, Deal
from games.play import visibility
from games.play.finish import MILLISECOND
from games.solver.dealing import difficulty
from leaderboard import boards, calendars, standings, streaks
from leaderboard.paging import parse_page


@personal_page
@ensure_csrf_cookie
def page(request: HttpRequest, date: str | None = None) -> HttpResponse:
    today, player = daily.today(), current_player(request)
    number = parse_page(request.GET.get("page"))
    asked = today if date is None else daily.parse_date(date)
    if asked < today and is_crawler(request) and not DailyDeal.objects.filter(date=asked).exists():
        return preview_only(request)
    day = daily.daily_for(asked)
    month = calendars.parse_month(request.GET.get("month"), day.date)
    overview = overview_of(request)
    open_game = open_attempt(day, player) if player and overview.has_open_game else None
    if overview.has_open_game and not open_game:
        overview = overview._replace(version=None)  # Its time may just have run out.
    attempts, streak, share = Attempts(), streaks.Outlook(today), ""
    if player:
        where = origin_of(request), get_language()
        attempts, streak, share = overview.cached(_own_figures, day, player, *where)
    is_today = day.date == today
    is_live, name = is_today or visibility.is_live(day.deal), boards.day(day.date)
    # Only a win puts a player on it.
    board = standings.view(name, player if attempts.first_win else None, number)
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
        "open_game": open_game,
        "streak": streak,
        "is_yesterday": day.date == today - daily.DAY,
        "share": share,
        "ms_left": daily.time_left() // MILLISECOND,
        "kind": "day",
        "replays": not is_live,
        "board": board,
        "own": player and own_standing.on(name, player, board.own, overview.has_club, board.size),
        "month": overview.cached(calendars.month_of, month, player),
    }
    return render(request, "leaderboard/daily.html", context)


def _own_figures(
    day: DailyDeal, player: User, origin: str, _language: str | None
) -> tuple[Attempts, streaks.Outlook, str]:
    attempts, streak = attempts_at(day, player), streaks.outlook(player, daily.today())
    is_current = attempts.first_win and day.date == daily.today() == streak.offered
    days = streak.days if is_current else streaks.made_by(attempts.first_win)
    return attempts, streak, share_text(day, attempts, days, origin)


def _best_line(deal: Deal) -> list[tuple[str, int, list[str]]]:
    """Each removal, or run of draws: its kind, how many times, and its cards."""
    cards = deal.cards.split()
    return [
        (move.kind, len(list(run)), [cards[at] for at in move.positions])
        for move, run in groupby(deal.winning_moves)
    ]
