"""Takes a decision back, as far as it still stands."""

from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games.models import Report
from moderation import acts, clubs, events, history, names
from moderation.cases.deciding import lock, unless_so_already
from moderation.models import Decision
from social.events.models import Event
from social.inbox import notices
from social.models import Club, Notice


@transaction.atomic
def undo(decision: Decision, by: User, reason: str) -> None:
    player = decision.player
    acts.refuse_unless_impartial(player, by)
    lock(player, [step[1] for step in decision.steps if step[0] == "void"])
    if not Decision.objects.filter(pk=decision.pk, undone_at=None).update(undone_at=timezone.now()):
        raise acts.no_change("That decision has been undone already.")
    _reopen(decision, by, reason)
    for kind, *about in decision.steps:
        with unless_so_already():
            _take_back(player, by, reason, kind, about)
    history.log(by, "Undid a decision", reason, player)


def _take_back(player: User, by: User, reason: str, kind: str, about: list[Any]) -> None:
    if kind in ("void", "accept"):
        for result in player.results.filter(pk=about[0]):
            (acts.restore if kind == "void" else acts.hold_again)(result, by, reason)
    elif kind == "ban":
        for ban in player.bans.filter(pk=about[0]):
            acts.lift(ban, by, reason)
    elif kind == "nickname":
        names.give_back(player, by, reason, about[0])
    elif kind == "club":
        for club in Club.objects.filter(pk=about[0]):
            if about[1] in club.removed_names:
                clubs.rename_club(club, by, reason, about[1])
    elif kind == "event":
        for event in Event.objects.filter(pk=about[0]):
            events.rename(event, by, reason, about[1])
    elif kind == "name":
        _give_name_back(player, by, reason, *about)


def _give_name_back(
    player: User, by: User, reason: str, removed: list[str], old_name: str, given: str
) -> None:
    """One who has chosen another since keeps it, and may choose the old one again."""
    if old_name != given == User.objects.get(pk=player.pk).username:
        names.rename(player, by, reason, old_name)
    for name in removed:
        with unless_so_already():
            names.give_back(player, by, reason, name)


def _reopen(decision: Decision, by: User, reason: str) -> None:
    ids = [step[1] for step in decision.steps if step[0] in Report.Status.values]
    closed = Report.objects.filter(pk__in=ids).exclude(status=Report.Status.OPEN)
    reopened = list(closed)
    closed.update(status=Report.Status.OPEN)
    history.log(by, "Reopened the report", reason, *reopened)
    # It is no longer true, unless of another report. They are told again at the next decision.
    reporters = {each.reporter_id for each in reopened}
    others = Report.objects.filter(reporter__in=reporters).exclude(status=Report.Status.OPEN)
    reporters.difference_update(others.values_list("reporter", flat=True))
    told = Notice.objects.filter(kind=Notice.Kind.REPORT_HANDLED, user__in=reporters, read=False)
    notices.withdraw(told)
