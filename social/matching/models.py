from datetime import timedelta

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from games.models import Game, Race
from leaderboard.ratings import models as _ratings  # noqa: F401  They are this application's too.


class Seek(models.Model):
    """A player's place in the queue. The row stays afterwards, with what they were given."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="seek")
    since = models.DateTimeField(null=True, help_text="Empty unless they are seeking.")
    asked_at = models.DateTimeField(default=timezone.now)
    race = models.ForeignKey(Race, models.SET_NULL, null=True, related_name="+")
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="+")
    no_shows = models.PositiveIntegerField(default=0, help_text="Each within an hour of the last.")
    no_show_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [models.Index(fields=["since"], condition=Q(since__isnull=False), name="seekers")]

    def __str__(self) -> str:
        return f"Seek of player {self.pk}"


class Wait(models.Model):
    """How long someone waited for a race, for the moderators' chart. It does not say who."""

    KEPT = timedelta(days=31)

    date = models.DateField(db_index=True)
    seconds = models.FloatField()

    def __str__(self) -> str:
        return f"Wait of {self.seconds} s"
