"""A date's daily, as a page and as JSON."""

import datetime as dt
from itertools import groupby
from typing import TypedDict

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.csrf import ensure_csrf_cookie

from accounts.players import current_player, personal_page
from core import limits
from core.addresses import client_address
from daily.attempts import attempts_at
from daily.sharing import share_text
from games.api.endpoint import Answer, endpoint
from games.deals import daily, pool, solver_pool
from games.links import origin_of
from games.models import Deal
from games.play import visibility
from games.play.finish import MILLISECOND
from games.play.turnstile import TURNSTILE
from games.shapes import Difficulty, Verdict
from games.solver.dealing import difficulty
from leaderboard import boards, calendars, standings
from leaderboard.paging import parse_page

API_ROWS = 200


class DailyRow(TypedDict):
    rank: int
    name: str
    attempt: int
    time_ms: int
    moves: int


class DailyStandings(TypedDict):
    date: dt.date
    standings: list[DailyRow]
    next_page: int | None
    you: DailyRow | None


class Daily(DailyStandings):
    commitment: str
    verdict: Verdict
    fewest_moves: int | None
    difficulty: Difficulty
    seed: str | None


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
        "share": share_text(day, attempts, origin_of(request)),
        "ms_left": daily.time_left() // MILLISECOND,
        "kind": "day",
        "board": standings.view(boards.day(day.date), player, number),
        "month": calendars.month_of(month, player),
    }
    return render(request, "leaderboard/daily.html", context)


@endpoint("GET", query=("page",))
def api(request: HttpRequest, date: str) -> Answer[Daily]:
    """A date's daily, and a page of its standings."""
    number = parse_page(request.GET.get("page"))
    day = daily.daily_for(daily.parse_date(date))
    deal = day.deal
    if not deal.searched:
        limits.SOLVER_WORK.spend(client_address(request))
        pool.search(deal, solver_pool.AWAITED)
    board = standings.view(boards.day(day.date), current_player(request), number, API_ROWS)
    return Answer(
        {
            **standings_view(day.date, board),
            "commitment": deal.commitment,
            "verdict": deal.verdict,
            "fewest_moves": deal.fewest_moves,
            "difficulty": difficulty(deal.ease or 0),
            "seed": None if visibility.is_live(deal) else deal.seed,
        }
    )


def standings_view(date: dt.date, board: standings.View) -> DailyStandings:
    return {
        "date": date,
        "standings": [*map(_row, board.page.rows)],
        "next_page": board.page.next_number,
        "you": _row(board.own) if board.own else None,
    }


def _row(row: standings.Row) -> DailyRow:
    return {
        "rank": row.rank,
        "name": row.name,
        "attempt": row.attempts,
        "time_ms": row.time_ms,
        "moves": row.moves,
    }


def _best_line(deal: Deal) -> list[tuple[str, int, list[str]]]:
    """Each removal, or run of draws: its kind, how many times, and its cards."""
    cards = deal.cards.split()
    return [
        (move.kind, len(list(run)), [cards[at] for at in move.positions])
        for move, run in groupby(deal.winning_moves)
    ]


urlpatterns = [path("api/v1/daily/<date>", api), path("daily", page), path("daily/<date>", page)]
