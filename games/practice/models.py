from django.db import models
from django.utils import timezone

from accounts.models import User


class UndoGame(models.Model):
    """A player's best go at one deal. The browser dealt or held it, so nothing public reads it."""

    user = models.ForeignKey(User, models.CASCADE, related_name="undo_games", db_index=False)
    rules = models.CharField(max_length=60)
    cards = models.CharField(max_length=311, help_text="The deck, in the order dealt.")
    moves = models.TextField(help_text="Those that stood at the end, unless they were very many.")
    won = models.BooleanField()
    recorded_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "rules", "cards"], name="one_undo_game_a_deal")
        ]

    def __str__(self) -> str:
        return f"Game with undo {self.pk}"


class UndoCount(models.Model):
    """A player's games under one set of rules that are too old to be kept one by one."""

    user = models.ForeignKey(User, models.CASCADE, related_name="undo_counts", db_index=False)
    rules = models.CharField(max_length=60)
    played = models.PositiveIntegerField(default=0)
    won = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "rules"], name="one_undo_count")]

    def __str__(self) -> str:
        return f"Count of games with undo {self.pk}"
