"""The moderators' log, and what is left of a player in it and in reports once they have gone."""

import re
from typing import Any

from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.admin.options import get_content_type_for_model
from django.core.exceptions import ObjectDoesNotExist
from django.db.models import Model, Q, QuerySet, TextField
from django.db.models.functions import Cast

from accounts.bans import active_ban
from accounts.models import User
from accounts.names import isolated
from core.refusals import Refusal
from games.models import Report, Result

_NAMES_AND_REASON = re.compile(
    r"^(Renamed the (?:club|event)|Renamed|Cleared the nickname|(?:Removed|Gave back) the name) .*"
    r"|\. Reason: .*",
    re.DOTALL,
)


def log(by: User, act: str, reason: str, *concerned: Model) -> None:
    """An entry holds its object's id, and not its title, which may have a name in it."""
    for each in concerned:
        LogEntry.objects.create(
            user=by,
            content_type=get_content_type_for_model(each),
            object_id=each.pk,
            action_flag=CHANGE,
            change_message=f"{act}. Reason: {reason}",
        )


def object_of(entry: LogEntry) -> Model | None:
    try:
        return entry.get_edited_object()
    except ObjectDoesNotExist:
        return None


def entries_of(obj: Model | None) -> Q:
    if obj is None:
        return Q()
    return Q(content_type=get_content_type_for_model(obj), object_id=obj.pk)


def _entries_of_all(rows: QuerySet[Any]) -> Q:
    ids = rows.values(as_text=Cast("pk", TextField()))
    return Q(content_type=get_content_type_for_model(rows.model), object_id__in=ids)


def merge(guest: User, account: User) -> None:
    """These follow the nicknames and clubs that they name, so that they go with the account."""
    naming = Q(change_message__regex="^(Cleared the nickname|Gave back the name|Renamed the) ")
    LogEntry.objects.filter(naming, entries_of(guest)).update(object_id=account.pk)


def close(account: User) -> None:
    """Who did what, and when, stays. A banned player's whole record does."""
    Report.objects.filter(reporter=account).update(reporter=None, details="")
    if active_ban(account):
        return
    results = Result.objects.filter(user=account)
    results.exclude(void_reason="").update(void_reason="")
    about = entries_of(account)
    # Clearing a nickname is logged for its race too, and renaming a club for the club.
    messages = LogEntry.objects.filter(about).values("change_message")
    about |= Q(content_type__model__in=["race", "club", "event"], change_message__in=messages)
    for rows in (results, account.bans.all(), account.reports.all()):
        about |= _entries_of_all(rows)
    for entry in LogEntry.objects.filter(about):
        entry.object_repr = ""
        entry.change_message = _NAMES_AND_REASON.sub(r"\1", entry.change_message)
        entry.save()


def latest() -> int:
    """For a page to send back, so that ``refuse_if_overtaken`` knows what it showed."""
    return LogEntry.objects.order_by("-pk").values_list("pk", flat=True).first() or 0


def refuse_if_overtaken(player: User, seen: int, reader: User) -> None:
    """Acts take turns, and each is logged for its player, so none can slip past this."""
    since = LogEntry.objects.filter(entries_of(player), pk__gt=seen)
    if entry := since.exclude(user=reader).order_by("-pk").first():
        who = isolated(entry.user.get_username())
        sentence = f"Nothing was done, since {who} has acted on this player meanwhile: "
        raise Refusal("overtaken", f"{sentence}“{entry.change_message}”. Look again.", 409)
