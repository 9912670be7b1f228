"""The players who have something waiting, the most urgent first."""

import datetime as dt
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Count, Min, Q
from django.utils import timezone

from accounts.models import User
from games.models import Report, Result
from moderation.models import Appeal

HELD = Q(is_held=True, voided_at=None) & ~Q(race_outcome=Result.RaceOutcome.CANCELLED)
# A held result or an appeal may be keeping an honest player waiting. Guests cost nothing to make.
POINTS = {"held": 10, "appeal": 10, "flags": 3, "accounts": 3, "guests": 1, "day": 2}
# So that a crowd, or one busy program, cannot bury every other case.
MOST_COUNTED = 5


@dataclass
class Waiting:
    player_id: int = 0
    reports: int = 0
    accounts: int = 0
    guests: int = 0
    flags: int = 0
    held: int = 0
    appeal: int = 0
    since: dt.datetime = field(default_factory=timezone.now)

    @property
    def urgency(self) -> int:
        counts = {name: min(getattr(self, name, 0), MOST_COUNTED) for name in POINTS}
        counts["day"] = (timezone.now() - self.since).days
        return sum(POINTS[name] * count for name, count in counts.items())


def for_moderator(moderator: User) -> list[Waiting]:
    """Cases about staff are a superuser's."""
    flag = Q(topic=Report.Topic.FLAG)
    reports = (
        Report.objects.filter(status=Report.Status.OPEN)
        .values("player")
        .annotate(
            reports=Count("pk", filter=~flag),
            flags=Count("pk", filter=flag),
            accounts=Count("reporter", filter=Q(reporter__is_guest=False), distinct=True),
            guests=Count("reporter", filter=Q(reporter__is_guest=True), distinct=True),
            since=Min("created_at"),
        )
    )
    held = Result.objects.filter(HELD, user__is_active=True).values_list("user", "ended_at")
    appeals = Appeal.objects.waiting().values_list("ban__user", "created_at")
    cases: dict[int, Waiting] = defaultdict(Waiting)
    for found in reports:
        row: dict[str, Any] = {**found}
        player_id = row.pop("player")
        cases[player_id] = Waiting(player_id, **row)
    for kind, rows in (("held", held), ("appeal", appeals)):
        for player_id, at in rows:
            case = cases[player_id]
            case.player_id, case.since = player_id, min(case.since, at)
            setattr(case, kind, getattr(case, kind) + 1)
    if cases and not moderator.is_superuser:
        staff = User.objects.filter(Q(is_staff=True) | Q(is_superuser=True), pk__in=cases)
        for player_id in staff.values_list("pk", flat=True):
            del cases[player_id]
    return sorted(cases.values(), key=lambda case: (-case.urgency, case.since))
