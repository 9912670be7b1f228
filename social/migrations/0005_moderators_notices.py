from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("social", "0004_events"),
    ]

    operations = [
        migrations.AlterField(
            model_name="notice",
            name="kind",
            field=models.CharField(
                choices=[
                    ("race_invite", "Race Invite"),
                    ("challenge_answered", "Challenge Answered"),
                    ("club_handed_on", "Club Handed On"),
                    ("club_renamed", "Club Renamed"),
                    ("nickname_removed", "Nickname Removed"),
                    ("name_removed", "Name Removed"),
                    ("event_scheduled", "Event Scheduled"),
                    ("event_moved", "Event Moved"),
                    ("event_cancelled", "Event Cancelled"),
                    ("event_starting", "Event Starting"),
                    ("event_renamed", "Event Renamed"),
                    ("report_handled", "Report Handled"),
                    ("appeal_answered", "Appeal Answered"),
                ],
                max_length=24,
            ),
        ),
    ]
