"""A month of dailies, marked with one player's results."""

import calendar
import datetime as dt
import re
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.dates import WEEKDAYS_ABBR
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from core.refusals import Refusal
from games.daily import attempts
from games.deals import daily
from games.deals.daily import DAY


class Day(NamedTuple):
    date: dt.date
    is_open: bool
    mark: attempts.Mark


@dataclass(frozen=True)
class Month:
    first: dt.date
    weeks: tuple[tuple[Day | None, ...], ...]
    earlier: str | None
    later: str | None
    weekdays = tuple(WEEKDAYS_ABBR.values())

    @property
    def has_trophy(self) -> bool:
        """For winning every one of its dailies, however late."""
        days = (day for week in self.weeks for day in week if day)
        return all(day.mark not in ("", "tried") for day in days)


def parse_month(text: str | None, default: dt.date) -> dt.date:
    """The first day of a month that has dailies."""
    if text is None:
        return default.replace(day=1)
    if not re.fullmatch(r"[1-9][0-9]{3}-(0[1-9]|1[0-2])", text):
        raise Refusal("bad_date", _("Write the month as year and month: 2026-09."))
    first = dt.date.fromisoformat(f"{text}-01")
    daily.refuse_unless_open(first)
    return first


def month_of(first: dt.date, player: User | None) -> Month:
    today, after = daily.today(), first_of_next_month(first)
    marks = attempts.marks(player, first, after - DAY) if player else {}
    weeks = tuple(
        tuple(
            Day(date, date <= today, marks.get(date, "")) if date.month == first.month else None
            for date in week
        )
        for week in calendar.Calendar().monthdatescalendar(first.year, first.month)
    )
    earlier = f"{first - DAY:%Y-%m}" if first > daily.FIRST_DATE else None
    return Month(first, weeks, earlier, f"{after:%Y-%m}" if after <= today else None)


def first_of_next_month(date: dt.date) -> dt.date:
    return (date.replace(day=28) + 4 * DAY).replace(day=1)
