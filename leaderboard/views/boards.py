"""The leaderboards."""

import datetime as dt
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import current_player
from core.refusals import Refusal
from games.deals import daily, pool
from games.engine import RULE_SETS
from games.models import DailyDeal
from leaderboard import boards, calendars, standings
from leaderboard.ledger import DAY
from leaderboard.paging import parse_page

TABS = {
    "day": _("Day"),
    "week": _("Week"),
    "month": _("Month"),
    "streaks": _("Streaks"),
    "fastest": _("Fastest"),
    "races": _("Races"),
}


@require_safe
@never_cache
def page(request: HttpRequest, kind: str = "day") -> HttpResponse:
    context: dict[str, Any]
    match kind:
        case "day" | "week" | "month":
            board, context = _of_dailies(kind, request.GET.get("date"))
        case "fastest":
            board, context = _fastest(request.GET.get("rules", "classic"))
        case "streaks":
            board, context = boards.STREAKS, {}
        case "races":
            board, context = boards.RACES, {"wins_a_day": boards.RACE_WINS_PER_DAY}
        case _:
            raise Http404
    view = standings.view(board, current_player(request), parse_page(request.GET.get("page")))
    context |= {"kind": kind, "tabs": TABS, "board": view}
    return render(request, "leaderboard/boards.html", context)


def _of_dailies(kind: str, asked: str | None) -> tuple[str, dict[str, Any]]:
    today = daily.today()
    date = today if asked is None else daily.parse_date(asked)
    daily.refuse_unless_open(date)
    fewest_moves = None
    if kind == "week":
        board, first = boards.week(date), boards.monday_of(date)
        after = first + dt.timedelta(weeks=1)
    elif kind == "month":
        board, first = boards.month(date), date.replace(day=1)
        after = calendars.first_of_next_month(date)
    else:
        board, first, after = boards.day(date), date, date + DAY
        day = DailyDeal.objects.filter(date=date)
        fewest_moves = day.values_list("deal__fewest_moves", flat=True).first()
    return board, {
        "first": first,
        "last": after - DAY,
        "earlier": str(first - DAY) if first > daily.FIRST_DATE else None,
        "later": str(after) if after <= today else None,
        "fewest_moves": fewest_moves,
    }


def _fastest(asked: str) -> tuple[str, dict[str, Any]]:
    rules = str(pool.parse_rules(asked))
    if rules not in RULE_SETS:
        raise Refusal("not_found", _("House rules have no board."), 404)
    return boards.fastest(rules), {"rules": rules, "rule_sets": list(RULE_SETS)}
