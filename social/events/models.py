from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from accounts.names import MAX_TITLE_LENGTH, isolated
from games.models import Deal, Race
from social.models import Club, new_code


class Event(models.Model):
    """One occasion. Its rounds are races, which hold its standings."""

    class Phase(models.TextChoices):
        SCHEDULED = "scheduled"
        RUNNING = "running"
        FINISHED = "finished"
        CANCELLED = "cancelled"

    class Reason(models.TextChoices):
        OWNER = "owner"
        MODERATOR = "moderator"
        TOO_FEW = "too_few"
        SITE_DOWN = "site_down"

    OPEN = (Phase.SCHEDULED, Phase.RUNNING)

    code = models.CharField(max_length=16, unique=True, default=new_code)
    club = models.ForeignKey(
        Club, models.CASCADE, null=True, blank=True, related_name="events", help_text="Or public."
    )
    name = models.CharField(max_length=MAX_TITLE_LENGTH)
    rules = models.CharField(max_length=60)
    rounds = models.PositiveSmallIntegerField()
    break_s = models.PositiveSmallIntegerField(help_text="Between rounds.")
    starts_at = models.DateTimeField()
    time_zone = models.CharField(max_length=64)
    weekly_at = models.TimeField(
        null=True, blank=True, help_text="By the clocks of that zone, if it is held every week."
    )
    series = models.CharField(max_length=16, db_index=True, help_text="The first week's code.")
    revision = models.PositiveIntegerField(default=0, help_text="Of the series, for calendars.")
    empty_weeks = models.PositiveSmallIntegerField(default=0, help_text="In a row, before it.")
    changed_at = models.DateTimeField(default=timezone.now, help_text="When its time was set.")
    phase = models.CharField(max_length=10, choices=Phase, default=Phase.SCHEDULED)
    reason = models.CharField(
        max_length=10, choices=Reason, blank=True, help_text="Why it was cancelled or cut short."
    )
    race = models.ForeignKey(
        Race,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="Its latest round.",
    )
    deal = models.ForeignKey(
        Deal, models.SET_NULL, null=True, blank=True, related_name="+", help_text="For the next."
    )

    class Meta:
        indexes = [
            models.Index(
                fields=["starts_at"],
                condition=Q(phase__in=["scheduled", "running"]),
                name="open_events",
            )
        ]

    def __str__(self) -> str:
        return f"Event {isolated(self.name)}"

    @property
    def path(self) -> str:
        return f"/events/{self.code}"

    @property
    def is_open(self) -> bool:
        return self.phase in self.OPEN

    def later_weeks(self) -> models.QuerySet["Event"]:
        return Event.objects.filter(series=self.series, pk__gt=self.pk).order_by("pk")


class Entrant(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="entrants", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="entries")
    entered_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["event", "user"], name="entered_once")]

    def __str__(self) -> str:
        return f"Entrant {self.pk}"
