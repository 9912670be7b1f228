"""Milestones are read off the leaderboard's summaries, so they follow voids and merges unaided."""

from collections.abc import Iterable
from typing import NamedTuple, TypedDict

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from leaderboard.models import Tally

QUICK_MS = 120_000


class Career(NamedTuple):
    """A player's figures under all rules together."""

    wins: int = 0
    days: int = 0
    """The longest streak of dailies."""
    duels: int = 0
    rule_sets: int = 0
    quick: int = 0
    """1 once a first try has been won inside ``QUICK_MS``."""


class MilestoneView(TypedDict):
    code: str
    name: str


class Milestone(NamedTuple):
    code: str
    name: StrOrPromise
    icon: str
    figure: str
    goal: int

    def view(self) -> MilestoneView:
        return {"code": self.code, "name": str(self.name)}

    def progress(self, career: Career) -> int:
        figure: int = getattr(career, self.figure)
        return min(figure, self.goal)

    def is_reached(self, career: Career) -> bool:
        return self.progress(career) == self.goal


MILESTONES = (
    Milestone("first_win", _("First win"), "trophy", "wins", 1),
    Milestone("wins_10", _("10 wins"), "trophy", "wins", 10),
    Milestone("wins_100", _("100 wins"), "trophy", "wins", 100),
    Milestone("wins_1000", _("1,000 wins"), "trophy", "wins", 1000),
    Milestone("first_daily", _("First daily won"), "calendar", "days", 1),
    Milestone("days_7", _("7 dailies in a row"), "flame", "days", 7),
    Milestone("days_30", _("30 dailies in a row"), "flame", "days", 30),
    Milestone("days_100", _("100 dailies in a row"), "flame", "days", 100),
    Milestone("first_duel", _("First race won"), "race", "duels", 1),
    Milestone("duels_25", _("25 races won"), "race", "duels", 25),
    Milestone("quick", _("Under two minutes, first try"), "clock", "quick", 1),
    Milestone("all_rounder", _("Wins under three sets of rules"), "star", "rule_sets", 3),
)


def career_of(tallies: Iterable[Tally], days: int) -> Career:
    under = list(tallies)
    return Career(
        wins=sum(tally.won for tally in under),
        days=days,
        duels=sum(tally.races_won for tally in under),
        rule_sets=sum(tally.won > 0 for tally in under),
        quick=any(tally.best_ms is not None and tally.best_ms < QUICK_MS for tally in under),
    )


def reached_between(before: Career, after: Career) -> list[Milestone]:
    return [each for each in MILESTONES if each.is_reached(after) and not each.is_reached(before)]
