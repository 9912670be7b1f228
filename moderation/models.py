from django.db import models
from django.utils import timezone

from accounts.models import Ban, User
from accounts.names import isolated


class Decision(models.Model):
    """What settled a player's case, with all that undoing it takes."""

    player = models.ForeignKey(User, models.CASCADE, related_name="decisions")
    by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    summary = models.TextField()
    reason = models.CharField(max_length=500)
    steps = models.JSONField(default=list, help_text="Each a name, and what it was done to.")
    undone_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Decision about {isolated(self.player.username)}"


class Note(models.Model):
    """From one moderator to the next."""

    player = models.ForeignKey(User, models.CASCADE, related_name="notes")
    by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    text = models.CharField(max_length=1000)

    def __str__(self) -> str:
        return f"Note {self.pk}"


class AppealQuerySet(models.QuerySet["Appeal"]):
    def waiting(self) -> "AppealQuerySet":
        """One needs no answer once its ban has ended, or its player has gone."""
        return self.filter(
            answered_at=None, ban__in=Ban.objects.active(), ban__user__is_active=True
        )


class Appeal(models.Model):
    ban = models.OneToOneField(Ban, models.CASCADE, related_name="appeal")
    text = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)
    answer = models.CharField(max_length=500, blank=True)
    answered_at = models.DateTimeField(null=True, blank=True)

    objects = AppealQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Appeal of {isolated(self.user.username)}"

    @property
    def user(self) -> User:
        return self.ban.user
