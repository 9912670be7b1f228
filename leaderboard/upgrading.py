"""Corrects the summaries that an earlier version wrote, or goes on writing during an upgrade."""

from datetime import datetime, timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games.models import Result, Seat
from games.play import clocks
from games.races.state import RACE_LIMIT
from leaderboard import checking
from leaderboard.models import Edition

# Raise it with any change to what counts, and every player's figures follow at the next upgrade.
VERSION = 2
# How long after this version's worker first runs an earlier version's processes may still serve.
OVERLAP = timedelta(hours=1)


def rebuild_if_outdated() -> bool:
    """The version is stored last, so a rebuild that is cut short begins again."""
    if Edition.objects.filter(version__gte=VERSION).exists():
        return False
    began = timezone.now() if User.objects.exists() else None
    _correct(User.objects.all())
    Edition.objects.update_or_create(version=VERSION, defaults={"unchecked_since": began})
    return True


def catch_up() -> None:
    """For a while after an upgrade, go over those who have played since the last look."""
    rebuild_if_outdated()
    edition, now = Edition.objects.filter(version=VERSION).first(), timezone.now()
    if edition is None or edition.unchecked_since is None:
        return
    _correct(_active_since(edition.unchecked_since - RACE_LIMIT))
    edition.overlap_ends_at = edition.overlap_ends_at or now + OVERLAP
    edition.unchecked_since = now if now < edition.overlap_ends_at else None
    edition.save()


def _correct(players: QuerySet[User]) -> None:
    for batch in checking.batches(players):
        clocks.mark_stored(batch)
        checking.mend(batch)


def _active_since(moment: datetime) -> QuerySet[User]:
    results = Result.objects.filter(Q(ended_at__gte=moment) | Q(voided_at__gte=moment))
    return User.objects.filter(
        Q(pk__in=results.values("user"))
        | Q(pk__in=results.values("opponent"))
        | Q(pk__in=Seat.objects.filter(race__ends_at__gte=moment).values("user"))
        | Q(last_login__gte=moment)  # Which may have merged a guest.
    )
