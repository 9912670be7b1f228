"""How a game ended. Fields of the game are repeated here so that boards read one table."""

from django.db import models
from django.db.models import Q

from accounts.models import User
from accounts.names import isolated
from games.models.game import Game
from games.models.race import Race


class Result(models.Model):
    class RaceOutcome(models.TextChoices):
        WON = "won"
        LOST = "lost"
        DRAWN = "drawn"
        CANCELLED = "cancelled"

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="result")
    user = models.ForeignKey(User, models.PROTECT, related_name="results", db_index=False)
    rules = models.CharField(max_length=60)
    kind = models.CharField(max_length=10, choices=Game.Kind)
    outcome = models.CharField(max_length=10, choices=Game.Status)
    score = models.SmallIntegerField()
    cleared = models.PositiveSmallIntegerField()
    moves = models.PositiveIntegerField()
    time_ms = models.PositiveBigIntegerField()
    ended_at = models.DateTimeField()
    date = models.DateField(null=True, blank=True, help_text="The date of its daily.")
    attempt = models.PositiveIntegerField(null=True, blank=True)
    race_outcome = models.CharField(
        max_length=10, choices=RaceOutcome, blank=True, help_text="Empty until it is decided."
    )
    ghost_outcome = models.CharField(
        max_length=10,
        choices=RaceOutcome,
        blank=True,
        help_text="Against the computer, a challenge or a recording.",
    )
    ghost_reason = models.CharField(max_length=16, choices=Race.Reason, blank=True)
    opponent = models.ForeignKey(User, models.PROTECT, null=True, blank=True, related_name="+")
    field_size = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="How many played its round, if that was in a room."
    )
    place = models.PositiveSmallIntegerField(null=True, blank=True, help_text="In that round.")
    is_held = models.BooleanField(
        default=False, db_default=False, help_text="It is on no board until it is accepted."
    )
    voided_at = models.DateTimeField(null=True, blank=True)
    voided_by = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+")
    void_reason = models.CharField(max_length=500, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["user", "rules", "ended_at"], name="history"),
            models.Index(
                fields=["user", "date"], condition=Q(date__isnull=False), name="daily_results"
            ),
            models.Index(
                fields=["game"], condition=Q(voided_at__isnull=False), name="voided_results"
            ),
            models.Index(fields=["game"], condition=Q(is_held=True), name="held_results"),
            models.Index(
                fields=["user"], condition=Q(field_size__isnull=False), name="room_results"
            ),
        ]

    def __str__(self) -> str:
        return f"{isolated(self.user.username)}: {self.outcome}, {self.rules}"

    @property
    def players(self) -> list[int]:
        """Those whose records it bears on."""
        return [self.user_id, self.opponent_id] if self.opponent_id else [self.user_id]
