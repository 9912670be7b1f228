"""Ratings. Their tables and migrations are those of the ``matching`` application."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from games.models import Game
from leaderboard.ratings import skill


class Rating(models.Model):
    """The sum of a player's changes. It exists from their first rated race."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="rating")
    mu = models.FloatField(default=skill.START)
    sigma = models.FloatField(default=skill.START_SIGMA)
    races = models.PositiveIntegerField(default=0, help_text="Less those that were refunded.")
    raced_at = models.DateTimeField(default=timezone.now)
    listed = models.BooleanField(default=False, help_text="It is an account's, and proven.")
    is_regular = models.BooleanField(
        default=False, db_default=False, help_text="Wins over this player pay in full."
    )
    is_proven = models.BooleanField(
        default=False, db_default=False, help_text="By races against regulars or the computer."
    )

    class Meta:
        app_label = "matching"
        indexes = [
            models.Index(fields=["mu"], name="by_rating"),
            # SQLite answers from the index alone only if it holds the condition's column too.
            models.Index(
                fields=["mu", "user", "raced_at", "listed"],
                condition=Q(listed=True),
                name="rating_board",
            ),
        ]

    def __str__(self) -> str:
        return str(self.value)

    @property
    def value(self) -> int:
        return round(self.mu)

    @property
    def is_provisional(self) -> bool:
        return self.races < skill.PROVISIONAL_RACES

    @property
    def as_skill(self) -> skill.Skill:
        return skill.Skill(self.mu, self.sigma)


class RatingChange(models.Model):
    """Append-only, so that a refund is one more row and replays nobody."""

    class Kind(models.TextChoices):
        RACE = "race"
        COMPUTER = "computer"
        RECORDING = "recording"
        RELEASED = "released", "Withheld until the loser was a regular"
        WAIVED = "waived", "Begun as a guest of an account that had a rating"
        REFUND = "refund"
        REINSTATED = "reinstated"

    user = models.ForeignKey(User, models.CASCADE, related_name="rating_changes")
    kind = models.CharField(max_length=10, choices=Kind)
    delta = models.FloatField()
    mu = models.FloatField(help_text="After it.")
    at = models.DateTimeField(default=timezone.now)
    # One to one, which is what rates a game at most once.
    game = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="rating_change")
    outcome = models.CharField(max_length=10, blank=True)
    opponent = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    opponent_game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="+")
    against_newcomer = models.BooleanField(
        default=False, db_default=False, help_text="Until the opponent is a regular."
    )
    withheld = models.FloatField(default=0, db_default=0, help_text="Won, but paid only then.")
    corrects = models.ForeignKey("self", models.CASCADE, null=True, related_name="corrections")

    class Meta:
        app_label = "matching"
        indexes = [
            models.Index(fields=["user", "at"], name="recent_rating_changes"),
            models.Index(
                fields=["user"], condition=Q(against_newcomer=True), name="against_newcomers"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.delta:+.0f}"

    @property
    def paid(self) -> float:
        """What its race has added to the rating by now, unless that was refunded."""
        return self.delta + (0 if self.against_newcomer else self.withheld)

    @property
    def points(self) -> int:
        """The change in the rating as shown, which is rounded."""
        return round(self.mu) - round(self.mu - self.delta)


CONTESTS = (RatingChange.Kind.RACE, RatingChange.Kind.COMPUTER, RatingChange.Kind.RECORDING)
