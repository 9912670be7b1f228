from typing import Any

from django.db import migrations


def prove(apps: Any, schema_editor: Any) -> None:
    established = apps.get_model("matching", "Rating").objects.filter(races__gte=10)
    established.update(is_regular=True, is_proven=True)


class Migration(migrations.Migration):
    dependencies = [("matching", "0004_results_that_stand")]
    operations = [migrations.RunPython(prove, migrations.RunPython.noop)]
