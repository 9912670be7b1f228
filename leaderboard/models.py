"""Summaries of results, so that no page adds them up. All can be rebuilt from the results."""

from django.db import models
from django.db.models import Q

from accounts.models import User
from leaderboard.charts import percent


class Tally(models.Model):
    """One player's counted games under one set of rules."""

    pk = models.CompositePrimaryKey("user_id", "rules")
    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    rules = models.CharField(max_length=60)
    played = models.PositiveIntegerField(default=0)
    won = models.PositiveIntegerField(default=0)
    unwinnable = models.PositiveIntegerField(default=0)
    streak = models.PositiveIntegerField(default=0)
    streak_before = models.PositiveIntegerField(default=0, db_default=0, help_text="The last game.")
    best_streak = models.PositiveIntegerField(default=0)
    best_ms = models.PositiveBigIntegerField(null=True)
    races_won = models.PositiveIntegerField(default=0)
    races_lost = models.PositiveIntegerField(default=0)
    races_drawn = models.PositiveIntegerField(default=0)
    last_ended_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"{self.user}: {self.rules}"

    @property
    def winnable(self) -> int:
        return self.played - self.unwinnable

    @property
    def win_rate(self) -> int | None:
        return percent(self.won, self.winnable) if self.winnable else None

    @property
    def races(self) -> int:
        return self.races_won + self.races_lost + self.races_drawn


class Rivalry(models.Model):
    """One player's races against one opponent."""

    pk = models.CompositePrimaryKey("user_id", "opponent_id")
    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    opponent = models.ForeignKey(User, models.CASCADE, related_name="+")
    races_won = models.PositiveIntegerField(default=0)
    races_lost = models.PositiveIntegerField(default=0)
    races_drawn = models.PositiveIntegerField(default=0)
    ranked_on = models.DateField(null=True, help_text="The last date of a win for the board.")
    ranked_wins = models.PositiveSmallIntegerField(default=0, help_text="On that date.")
    # Not stored: see `matches.py`.
    matches_won = matches_lost = 0

    def __str__(self) -> str:
        return f"{self.user} against {self.opponent}"


class Standing(models.Model):
    """One player's row on one board. Each kind of board uses the figures that it shows."""

    pk = models.CompositePrimaryKey("user_id", "board")
    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    board = models.CharField(max_length=32)
    listed = models.BooleanField(help_text="A guest's row is seen by that guest alone.")
    order = models.CharField(max_length=80, help_text="Digits that sort the board, best first.")
    wins = models.PositiveIntegerField(default=0)
    attempts = models.PositiveIntegerField(default=0)
    time_ms = models.PositiveBigIntegerField(default=0)
    moves = models.PositiveIntegerField(default=0)
    streak = models.PositiveIntegerField(default=0, help_text="Of dailies, up to this one.")
    reached_at = models.DateTimeField()
    game = models.CharField(max_length=16, blank=True, help_text="Its public id, for a single win.")

    class Meta:
        indexes = [
            models.Index(fields=["board", "order", "user"], condition=Q(listed=True), name="ranks")
        ]

    def __str__(self) -> str:
        return f"{self.user} on {self.board}"


class SummaryLock(models.Model):
    """Locked by whoever writes a player's summaries or rating.

    The player's own row will not do: it is locked before a game, and this after.
    """

    # With no constraint, taking this never waits for the player's row.
    user = models.OneToOneField(
        User, models.CASCADE, primary_key=True, related_name="+", db_constraint=False
    )
    revision = models.PositiveBigIntegerField(help_text="Rises each time that it is taken.")

    def __str__(self) -> str:
        return f"Lock of player {self.pk}"


class SummaryVersion(models.Model):
    """A version of the rules of counting, by which every player's summaries have been made."""

    version = models.PositiveSmallIntegerField(primary_key=True)

    def __str__(self) -> str:
        return f"Summaries of version {self.version}"
