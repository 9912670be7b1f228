"""Closing reports, and telling those who sent them."""

from collections.abc import Collection, Iterable

from accounts.models import User
from accounts.names import is_among
from games.models import Report
from moderation.history import log
from social.inbox import notices
from social.models import Notice

OPEN = Report.Status.OPEN


def close(reports: Iterable[Report], status: Report.Status, by: User, reason: str) -> bool:
    """Those that are still open, if any. Reporters learn that it was dealt with, and not how."""
    rows = Report.objects.filter(pk__in=[each.pk for each in reports], status=OPEN)
    closed = list(rows.select_for_update(no_key=True).order_by("pk"))
    rows.update(status=status)
    log(by, f"{status.label} the report", reason, *closed)
    # One that is yet to be read says the same.
    unread = Notice.objects.filter(kind=Notice.Kind.REPORT_HANDLED, read=False)
    reporters = {each.reporter_id for each in closed if each.reporter_id} - {by.pk}
    told = unread.filter(user__in=reporters).values_list("user", flat=True)
    if untold := reporters.difference(told):
        notices.send_to_all(untold, Notice.Kind.REPORT_HANDLED)
    return bool(closed)


def resolve_names(player: User, names: Collection[str], by: User, reason: str) -> None:
    """Removing a name answers every report of it."""
    about = player.reports.filter(topic=Report.Topic.NAME, status=OPEN)
    seen = about.prefetch_related("player__former_names")
    answered = [each for each in seen if is_among(each.reported_name, names)]
    close(answered, Report.Status.RESOLVED, by, reason)
