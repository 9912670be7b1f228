from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User

MAX_ENDPOINT_LENGTH = 2000


class Kind(models.TextChoices):
    INVITATION = "invitation"
    ANSWER = "answer"
    EVENT = "event"
    STREAK = "streak"


class SigningKey(models.Model):
    """One row. In the database, so that every process and every backup has it."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    pem = models.TextField()

    def __str__(self) -> str:
        return "The site's key for push services"


class Subscription(models.Model):
    """One browser's, for as long as one log-in lasts."""

    user = models.ForeignKey(User, models.CASCADE, related_name="subscriptions")
    session_key = models.CharField(max_length=40, db_index=True)
    endpoint = models.CharField(max_length=MAX_ENDPOINT_LENGTH, unique=True)
    keys = models.JSONField()
    kinds = models.JSONField()
    language = models.CharField(max_length=10)
    time_zone = models.CharField(max_length=64, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Subscription {self.pk}"


class Message(models.Model):
    """It is worded when it is sent. One that has gone stays a while, so that none goes twice."""

    # No constraint, so that a notice to a whole club waits on nobody who is logging out.
    subscription = models.ForeignKey(
        Subscription, models.CASCADE, related_name="messages", db_index=False, db_constraint=False
    )
    kind = models.CharField(max_length=10, choices=Kind)
    topic = models.CharField(max_length=60)
    notice_id = models.BigIntegerField(null=True, blank=True, help_text="It may be gone by then.")
    lapses_at = models.DateTimeField()
    due_at = models.DateTimeField(null=True, blank=True, help_text="Empty once it has been taken.")
    failures = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["subscription", "topic"], name="sent_once")]
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="due_pushes")
        ]

    def __str__(self) -> str:
        return f"Push {self.pk}"
