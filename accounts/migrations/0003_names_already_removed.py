"""A player's row kept one removed name, in lower case. The moderators' log has them all."""

from typing import Any

from django.db import migrations

from accounts.names import name_key, shape_of


def hold_removed_names(apps: Any, schema_editor: Any) -> None:
    players = apps.get_model("accounts", "User").objects
    former = apps.get_model("accounts", "FormerName").objects

    def hold(user_id: int, name: str, **when: Any) -> None:
        keys = {"name_key": name_key(name), "name_shape": shape_of(name)}
        former.create(user_id=user_id, name=name, removed=True, **keys, **when)

    renames = apps.get_model("admin", "LogEntry").objects.filter(
        content_type__model="user", change_message__startswith="Renamed "
    )
    for entry in renames.order_by("pk"):
        name, found, _ = entry.change_message.partition(f" to {entry.object_repr}. Reason: ")
        if found and players.filter(pk=entry.object_id).exists():
            hold(int(entry.object_id), name.removeprefix("Renamed "), until=entry.action_time)
    for user_id, key in players.exclude(removed_name_key="").values_list("pk", "removed_name_key"):
        if not former.filter(user_id=user_id, name_key=key).exists():
            hold(user_id, key)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_former_names"),
        ("admin", "0003_logentry_add_action_flag_choices"),
    ]

    operations = [migrations.RunPython(hold_removed_names, migrations.RunPython.noop)]
