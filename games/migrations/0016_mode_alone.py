from django.db import migrations


class Migration(migrations.Migration):
    # Apart from the one before, since PostgreSQL alters no table that has pending triggers.
    dependencies = [("games", "0015_fill_stored_facts")]

    operations = [migrations.RemoveField("game", "kind"), migrations.RemoveField("game", "timed")]
