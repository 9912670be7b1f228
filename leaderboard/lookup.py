"""Which board or profile an address names."""

import datetime as dt
from typing import Any

from django.http import Http404, QueryDict
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from core.refusals import Refusal
from games.deals import daily, pool
from games.deals.daily import DAY
from games.engine import Rules
from games.models import DailyDeal
from games.play.counting import BOARD_RULES
from leaderboard import boards, calendars

TABS = {
    "day": _("Day"),
    "week": _("Week"),
    "month": _("Month"),
    "streaks": _("Streaks"),
}
# Each game's fastest boards open at these rules.
GAMES = {"classic": _("Pyramid"), "tri-peaks": _("Tri-Peaks"), "golf": _("Golf")}


def board_named(kind: str, query: QueryDict) -> tuple[str, dict[str, Any]]:
    match kind:
        case "day" | "week" | "month":
            return dailies_board(kind, query.get("date"))
        case "fastest":
            return _fastest(query.get("rules", "classic"))
        case "streaks":
            return boards.STREAKS, {}
        case "races":
            return boards.RACES, {"max_wins_per_day": boards.RACE_WINS_PER_DAY}
    raise Http404


def dailies_board(kind: str, asked: str | None) -> tuple[str, dict[str, Any]]:
    """The board of a day, week or month, and what its heading and its steps need."""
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
        "replays": date < today,
    }


def _fastest(asked: str) -> tuple[str, dict[str, Any]]:
    rules = pool.parse_rules(asked)
    if str(rules) not in BOARD_RULES:
        raise Refusal("not_found", _("Those house rules have no board."), 404)
    of_game = [name for name in BOARD_RULES if Rules.parse(name).game == rules.game]
    context = {"rules": str(rules), "game": rules.game, "games": GAMES, "rule_sets": of_game}
    return boards.fastest(str(rules)), context | {"replays": True}


def subject_of_profile(name: str, viewer: User | None) -> User:
    subject = User.objects.named(name)
    if subject is None or not subject.has_profile:
        raise Refusal("not_found", _("No player has that name."), 404)
    if subject.is_private and subject != viewer:
        raise Refusal("private", _("This player keeps their profile private."), 403)
    return subject
