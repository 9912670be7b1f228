from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("leaderboard", "0003_clocks_that_ran_back")]

    operations = [
        migrations.RemoveField("edition", "overlap_ends_at"),
        migrations.RemoveField("edition", "unchecked_since"),
        migrations.RenameModel("Edition", "SummaryVersion"),
    ]
