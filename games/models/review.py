"""What the solver makes of an ended game."""

from django.db import models
from django.utils import timezone

from games.models.game import Game


class Review(models.Model):
    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="review")
    ready = models.BooleanField(default=False)
    queued_until = models.DateTimeField(
        default=timezone.now, help_text="When its task counts as lost, unless a worker has it."
    )
    held_until = models.DateTimeField(default=timezone.now, help_text="A worker's lease.")
    winnable_until = models.PositiveIntegerField(
        null=True, blank=True, help_text="The most moves after which it was proved winnable."
    )
    lost_by = models.PositiveIntegerField(
        null=True, blank=True, help_text="The fewest moves after which it was proved lost."
    )
    line = models.TextField(blank=True, help_text="A win from the last winnable position.")
    proof = models.JSONField(
        null=True, blank=True, help_text="Why it was lost, where no simple count shows it."
    )
    coaching = models.JSONField(null=True, blank=True, help_text="Where its time went.")

    def __str__(self) -> str:
        return f"Review of {self.game}"

    @property
    def losing_move(self) -> int | None:
        """Its ``seq``, if the solver settled the positions on both sides of it."""
        if self.winnable_until is not None and self.lost_by == self.winnable_until + 1:
            return self.lost_by
        return None
