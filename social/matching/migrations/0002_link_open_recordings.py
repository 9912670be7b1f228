from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def link(apps: Any, schema_editor: Any) -> None:
    """An ended recording names its run in `challenge`. The open ones will need that too."""
    recorded = apps.get_model("matching", "RecordedRace").objects
    games = apps.get_model("games", "Game").objects
    source = recorded.filter(game=OuterRef("pk")).values("source")
    games.filter(pk__in=recorded.values("game"), status="playing").update(
        challenge=Subquery(source)
    )


class Migration(migrations.Migration):
    dependencies = [("matching", "0001_initial")]

    operations = [migrations.RunPython(link)]
