import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0008_remove_user_removed_name_key"),
        ("leaderboard", "0004_summary_version"),
    ]

    operations = [
        migrations.CreateModel(
            name="SummaryLock",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "revision",
                    models.PositiveBigIntegerField(help_text="Rises each time that it is taken."),
                ),
            ],
        ),
    ]
