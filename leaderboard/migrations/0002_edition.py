from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leaderboard", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Edition",
            fields=[
                ("version", models.PositiveSmallIntegerField(primary_key=True, serialize=False)),
                (
                    "unchecked_since",
                    models.DateTimeField(
                        help_text="An earlier version's processes may have written since then.",
                        null=True,
                    ),
                ),
                (
                    "overlap_ends_at",
                    models.DateTimeField(help_text="When they are taken to be gone.", null=True),
                ),
            ],
        ),
    ]
