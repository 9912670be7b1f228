from django.db import migrations


class Migration(migrations.Migration):
    """A guest and the account that they log in to may each have a game open, and both go on."""

    dependencies = [("games", "0005_absences")]

    operations = [migrations.RemoveConstraint(model_name="game", name="one_open_game_alone")]
