"""Holds the last names that only a player's own row had kept."""

from typing import Any

from django.db import migrations

from accounts.names import shape_of


def hold_removed_names(apps: Any, schema_editor: Any) -> None:
    players = apps.get_model("accounts", "User").objects
    former = apps.get_model("accounts", "FormerName").objects
    for user_id, key in players.exclude(removed_name_key="").values_list("pk", "removed_name_key"):
        name = {"name": key, "name_shape": shape_of(key), "removed": True}
        if not former.filter(user_id=user_id, name_key=key).exists():
            former.create(user_id=user_id, name_key=key, **name)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0006_settings")]

    operations = [migrations.RunPython(hold_removed_names, migrations.RunPython.noop)]
