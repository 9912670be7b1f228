from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0004_game_clock_ran_back"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="timed",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="A friend is waiting, so moves do not prolong it.",
            ),
        ),
        migrations.AddField(
            model_name="race",
            name="due_at",
            field=models.DateTimeField(
                blank=True, help_text="When an absence next counts.", null=True
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="away_since",
            field=models.DateTimeField(blank=True, help_text="Its last socket closed.", null=True),
        ),
        migrations.AlterField(
            model_name="race",
            name="reason",
            field=models.CharField(
                blank=True,
                choices=[
                    ("cleared", "Cleared"),
                    ("more_cards", "More Cards"),
                    ("first_to_count", "First To Count"),
                    ("resigned", "Resigned"),
                    ("draw", "Draw"),
                    ("expired", "Expired"),
                    ("host_left", "Host Left"),
                    ("moderator", "Moderator"),
                    ("challenge", "Challenge"),
                    ("abandoned", "Abandoned"),
                    ("banned", "Banned"),
                    ("no_show", "No Show"),
                    ("same_player", "Same Player"),
                ],
                max_length=16,
            ),
        ),
        migrations.AddIndex(
            model_name="race",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="due_races"
            ),
        ),
    ]
