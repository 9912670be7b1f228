from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matching", "0005_established_ratings_are_proven"),
    ]

    operations = [
        migrations.CreateModel(
            name="Wait",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("date", models.DateField(db_index=True)),
                ("seconds", models.FloatField()),
            ],
        ),
    ]
