from typing import Any

from django.db import migrations


def bar(apps: Any, schema_editor: Any) -> None:
    words = apps.get_model("accounts", "Word").objects
    for names in apps.get_model("social", "Club").objects.values_list("removed_names", flat=True):
        for name in names:
            words.get_or_create(kind="club_name", text=name)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0009_words"), ("social", "0002_results_that_stand")]
    operations = [migrations.RunPython(bar, migrations.RunPython.noop)]
