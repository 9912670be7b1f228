"""Something for a moderator to look at: a player's report, or a flag raised by the site."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from accounts.names import MAX_LENGTH, isolated
from games.models.game import Game
from games.models.race import Race

# In a flag's details, it stands for the other player of its race.
OPPONENT = "{opponent}"


class Report(models.Model):
    class Topic(models.TextChoices):
        NAME = "name", "Offensive name"
        CHEATING = "cheating", "Cheating"
        EVENT = "event", "Offensive event name"
        FLAG = "flag", "Flagged result"

    class Status(models.TextChoices):
        OPEN = "open"
        RESOLVED = "resolved"
        DISMISSED = "dismissed"

    topic = models.CharField(max_length=10, choices=Topic)
    player = models.ForeignKey(User, models.CASCADE, related_name="reports")
    game = models.ForeignKey(Game, models.CASCADE, null=True, blank=True, related_name="reports")
    race = models.ForeignKey(Race, models.SET_NULL, null=True, blank=True, related_name="+")
    reporter = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="+")
    nickname = models.CharField(
        max_length=MAX_LENGTH, blank=True, default="", db_default="", help_text="As it was then."
    )
    club_name = models.CharField(
        max_length=MAX_LENGTH, blank=True, default="", db_default="", help_text="If that is it."
    )
    seen = models.TextField(
        blank=True, default="", db_default="", help_text="The names in a club, as they were."
    )
    # The reporter's words, which go with their account, or a flag's evidence.
    details = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["game"], condition=Q(topic="flag"), name="one_flag_a_game"
            )
        ]
        indexes = [models.Index(fields=["status", "topic", "id"], name="reports_by_status")]
        # A moderator has these in place of any right to change a row.
        permissions = [
            ("ban_player", "Can ban a player and lift a ban"),
            ("cancel_race", "Can cancel a race"),
            ("close_report", "Can resolve, dismiss and reopen a report"),
            ("rename_player", "Can force a rename"),
            ("replace_daily", "Can replace a future daily"),
            ("void_result", "Can void and restore a result"),
        ]

    def __str__(self) -> str:
        return f"{self.heading}: {isolated(self.reported_name)}"

    @property
    def heading(self) -> str:
        if self.topic == self.Topic.FLAG and not self.game_id:
            return "Flagged player"
        return "Offensive club name" if self.club_name else self.get_topic_display()

    @property
    def reported_name(self) -> str:
        """The club's or player's name when the report was made, whatever it is now."""
        return self.club_name or self.nickname or self.player.name_at(self.created_at)

    @property
    def evidence(self) -> str:
        """What a moderator reads."""
        if self.topic != self.Topic.FLAG or OPPONENT not in self.details:
            return f"{self.seen}\n{self.details}".strip()
        others = self.race.seats.exclude(user=self.player_id) if self.race else ()
        name = next((isolated(seat.user.username) for seat in others), "one opponent")
        return self.details.replace(OPPONENT, name)
