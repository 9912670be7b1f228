import os

from django.db import migrations


def fail_if_asked(*_):
    if cause := os.environ.get("FAIL_MIGRATION"):
        raise ValueError(cause)


class Migration(migrations.Migration):
    dependencies = [("next_version", "0001_novelty")]
    operations = [migrations.RunPython(fail_if_asked)]
