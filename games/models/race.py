import secrets
from datetime import datetime

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from games.models.deal import Deal

# Nothing that is misread when typed from another screen, and no vowel to spell a word with.
CODE_ALPHABET = "23456789BCDFGHJKMNPQRSTVWXYZ"
CODE_LENGTH = 8


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def phase_at(now: datetime, starts_at: datetime | None, closed: str) -> str:
    if closed:
        return closed
    if starts_at is None:
        return "lobby"
    return "countdown" if now < starts_at else "racing"


class Race(models.Model):
    class Closed(models.TextChoices):
        FINISHED = "finished"
        CANCELLED = "cancelled"

    class Reason(models.TextChoices):
        CLEARED = "cleared"
        MORE_CARDS = "more_cards"
        FIRST_TO_COUNT = "first_to_count"
        RESIGNED = "resigned"
        DRAW = "draw"
        EXPIRED = "expired"
        HOST_LEFT = "host_left"
        MODERATOR = "moderator"
        CHALLENGE = "challenge"
        ABANDONED = "abandoned"
        BANNED = "banned"
        NO_SHOW = "no_show"
        SAME_PLAYER = "same_player"

    code = models.CharField(max_length=16, unique=True, default=new_code)
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="races")
    created_at = models.DateTimeField(default=timezone.now)
    lobby_until = models.DateTimeField()
    starts_at = models.DateTimeField(null=True, blank=True)
    ends_at = models.DateTimeField(null=True, blank=True)
    due_at = models.DateTimeField(null=True, blank=True, help_text="When an absence next counts.")
    closed = models.CharField(max_length=10, choices=Closed, blank=True)
    winner = models.PositiveSmallIntegerField(null=True, blank=True, help_text="A seat's number.")
    reason = models.CharField(max_length=16, choices=Reason, blank=True)
    capacity = models.PositiveSmallIntegerField(db_default=2, help_text="How many seats it has.")
    rated_round = models.PositiveSmallIntegerField(
        db_default=0, help_text="1 if its players were matched, then 2 and up for rated rematches."
    )
    places = models.JSONField(null=True, blank=True, help_text="By seat, as each becomes fixed.")
    revision = models.PositiveIntegerField(
        default=0, help_text="Rises with each change but the players' progress."
    )
    rematch = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="previous"
    )
    challenge = models.ForeignKey(
        "games.Game",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="The game that the host played instead of waiting.",
    )

    class Meta:
        indexes = [
            models.Index(fields=["lobby_until"], condition=Q(closed=""), name="open_races"),
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="due_races"),
        ]

    def __str__(self) -> str:
        return f"Race {self.code}"

    @property
    def phase(self) -> str:
        return phase_at(timezone.now(), self.starts_at, self.closed)


class Seat(models.Model):
    race = models.ForeignKey(Race, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    user = models.ForeignKey(User, models.PROTECT, related_name="seats")
    ready = models.BooleanField(default=False)
    wants_rematch = models.BooleanField(default=False)
    earlier_wins = models.PositiveIntegerField(default=0, help_text="In this series of rematches.")
    away_since = models.DateTimeField(null=True, blank=True, help_text="Its last socket closed.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["race", "number"], name="one_player_a_seat"),
            models.UniqueConstraint(fields=["race", "user"], name="one_seat_a_player"),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number}"
