from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="FollowUp",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "step",
                    models.CharField(help_text="Its name in `follow_ups.STEPS`.", max_length=32),
                ),
                (
                    "subject",
                    models.BigIntegerField(help_text="The id of the player, game, race or deal."),
                ),
                (
                    "due_at",
                    models.DateTimeField(
                        db_index=True, help_text="Put off while a process has it."
                    ),
                ),
                ("failures", models.PositiveIntegerField(default=0)),
            ],
        ),
    ]
