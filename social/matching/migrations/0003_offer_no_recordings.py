from django.db import migrations


class Migration(migrations.Migration):
    # Apart from the one before, since PostgreSQL alters no table that has pending triggers.
    dependencies = [("matching", "0002_link_open_recordings")]

    operations = [migrations.DeleteModel("Handicap"), migrations.DeleteModel("RecordedRace")]
