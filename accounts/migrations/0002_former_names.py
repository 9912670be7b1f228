import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="user",
            name="logged_in_to",
            field=models.ForeignKey(
                blank=True,
                help_text="The account that the browser of a guest with a ban then entered.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="linked_guests",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.CreateModel(
            name="FormerName",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=400)),
                ("name_key", models.CharField(db_index=True, max_length=400)),
                ("name_shape", models.CharField(db_index=True, max_length=400)),
                ("until", models.DateTimeField(default=django.utils.timezone.now)),
                ("removed", models.BooleanField(default=False, help_text="By a moderator.")),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="former_names",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={"ordering": ["until", "pk"]},
        ),
    ]
