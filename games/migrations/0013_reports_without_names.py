"""Takes players' names out of others' records, and what deleted accounts left in them."""

import re
from typing import Any

from django.db import migrations, models
from django.db.models import Min, TextField
from django.db.models.functions import Cast

SEEN = ("Club name: ", "Nickname: ")
RIVAL = re.compile(r"(?<=rated races with ).*(?= in \d+ days, )")
NAMES_AND_REASON = re.compile(
    r"^(Renamed the club|Renamed|Cleared the nickname) .*|\. Reason: .*", re.DOTALL
)


def separate_names_from_words(apps: Any, schema_editor: Any) -> None:
    reports = apps.get_model("games", "Report").objects
    for flag in reports.filter(topic="flag", details__startswith="Trading wins: "):
        flag.details = RIVAL.sub("{opponent}", flag.details)
        flag.save(update_fields=["details"])
    for report in reports.filter(topic="name", details__regex=f"^({'|'.join(SEEN)})"):
        lines = report.details.split("\n")
        report.seen = "\n".join(line for line in lines if line.startswith(SEEN))
        report.details = "\n".join(line for line in lines if not line.startswith(SEEN))
        report.save(update_fields=["seen", "details"])


def forget_deleted_accounts(apps: Any, schema_editor: Any) -> None:
    players = apps.get_model("accounts", "User").objects
    deleted = players.filter(is_active=False, username__startswith="Deleted #")
    if (first_joined := deleted.aggregate(at=Min("date_joined"))["at"]) is None:
        return
    # Nothing says whose these were. Any from before then was a purged guest's.
    reports = apps.get_model("games", "Report").objects
    unsigned = reports.filter(reporter=None, created_at__gte=first_joined).exclude(topic="flag")
    unsigned.update(details="")

    # Only an account that was banned when it was deleted still has a ban.
    forgotten = deleted.filter(bans=None)
    results = apps.get_model("games", "Result").objects
    results.filter(user__in=forgotten).exclude(void_reason="").update(void_reason="")
    log = apps.get_model("admin", "LogEntry").objects
    about = log.filter(content_type__model="user", object_id__in=ids_of(forgotten))
    messages = about.values("change_message")
    about |= log.filter(content_type__model__in=["race", "club"], change_message__in=messages)
    kept = {
        "ban": apps.get_model("accounts", "Ban").objects.all(),
        "report": reports.all(),
        "result": results.exclude(user__in=forgotten),
    }
    # A banned leaver's results are erased too, but their own entries repeat those.
    for model, rows in kept.items():
        about |= log.filter(content_type__model=model).exclude(object_id__in=ids_of(rows))
    for entry in about:
        entry.object_repr = ""
        entry.change_message = NAMES_AND_REASON.sub(r"\1", entry.change_message)
        entry.save()


def ids_of(rows: Any) -> Any:
    return rows.values(as_text=Cast("pk", TextField()))


class Migration(migrations.Migration):
    dependencies = [
        # It reads the names in the log.
        ("accounts", "0003_names_already_removed"),
        ("games", "0012_gave_up_label"),
    ]

    operations = [
        migrations.AddField(
            model_name="report",
            name="seen",
            field=models.TextField(
                blank=True,
                db_default="",
                default="",
                help_text="The names in a club, as they were.",
            ),
        ),
        migrations.RunPython(separate_names_from_words),
        migrations.RunPython(forget_deleted_accounts),
    ]
