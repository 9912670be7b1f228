"""A date's daily and its standings, as JSON."""

import datetime as dt
from typing import TypedDict

from django.http import HttpRequest

from accounts.players import current_player
from core import limits
from core.addresses import client_address
from core.api import Answer, endpoint
from games.deals import daily, pool, solver_pool
from games.play import visibility
from games.shapes import Difficulty, Verdict
from games.solver.dealing import difficulty
from leaderboard import boards, standings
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
