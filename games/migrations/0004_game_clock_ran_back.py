from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_races_of_any_size"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="clock_ran_back",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="The server's did, so its time ranks nowhere.",
            ),
        ),
    ]
