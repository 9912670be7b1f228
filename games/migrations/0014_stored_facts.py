from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0013_reports_without_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="mode",
            field=models.CharField(
                choices=[
                    ("solo", "Alone, on a fresh deal"),
                    ("invite", "Alone, while a friend waits for the deal"),
                    ("computer", "Against the computer"),
                    ("matched", "Against the computer, from Race anyone"),
                    ("challenge", "On the deal of an earlier game"),
                    ("recording", "Against a recording"),
                    ("daily", "Daily, on its date"),
                    ("archive", "Past daily"),
                    ("race", "Race"),
                ],
                default="solo",
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="race",
            name="kind",
            field=models.CharField(
                choices=[
                    ("duel", "Between two, by invitation"),
                    ("room", "A round in a room"),
                    ("matched", "Between two, rated"),
                ],
                default="duel",
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="ghost_outcome",
            field=models.CharField(
                blank=True,
                choices=[
                    ("won", "Won"),
                    ("lost", "Lost"),
                    ("drawn", "Drawn"),
                    ("cancelled", "Cancelled"),
                ],
                help_text="Against the computer, a challenge or a recording.",
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="result",
            name="ghost_reason",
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
    ]
