from django.db import models


class FollowUp(models.Model):
    """A step that is owed since a commit. It is deleted once it is done."""

    step = models.CharField(max_length=32, help_text="Its name in `follow_ups.STEPS`.")
    subject = models.BigIntegerField(help_text="The id of the player, game, race or deal.")
    due_at = models.DateTimeField(db_index=True, help_text="Put off while a process has it.")
    failures = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Follow-up {self.step} of {self.subject}"
