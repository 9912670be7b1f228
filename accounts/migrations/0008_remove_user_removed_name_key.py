from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("accounts", "0007_removed_names_are_former_names")]

    operations = [migrations.RemoveField("user", "removed_name_key")]
