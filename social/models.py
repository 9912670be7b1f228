"""Clubs and their members, the inbox, and who has blocked whom."""

import secrets

from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from accounts.models import User
from accounts.names import MAX_LENGTH, display_name, isolated
from games.models import Game, Race, Report
from games.models.race import CODE_ALPHABET

# Longer than a race's, since it lasts for years.
CODE_LENGTH = 10


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


class Club(models.Model):
    code = models.CharField(max_length=16, unique=True, default=new_code)
    former_codes = models.JSONField(default=list, help_text="They still serve its members.")
    name = models.CharField(max_length=MAX_LENGTH)
    removed_names = models.JSONField(default=list, help_text="Taken away by moderators.")
    owner = models.ForeignKey(User, models.CASCADE, related_name="+")
    room = models.ForeignKey(
        Race, models.SET_NULL, null=True, blank=True, related_name="+", help_text="Its latest."
    )
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Club {isolated(self.name)}"

    @property
    def path(self) -> str:
        return f"/clubs/{self.code}"


class Member(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="members", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    nickname = models.CharField(
        max_length=MAX_LENGTH, blank=True, help_text="Empty for the player's own name."
    )
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "user"], name="one_membership")]

    def __str__(self) -> str:
        return f"{isolated(self.name)} in {isolated(self.club.name)}"

    @property
    def name(self) -> str:
        return display_name(self.user.username, self.nickname)

    @property
    def is_owner(self) -> bool:
        return self.club.owner_id == self.user_id

    @property
    def path(self) -> str:
        return f"{self.club.path}/members/{self.pk}"


class Removal(models.Model):
    """Keeps a player whom the owner removed from joining again by the same link."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="removals", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    nickname = models.CharField(max_length=MAX_LENGTH, blank=True, default="", db_default="")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "user"], name="one_removal")]

    def __str__(self) -> str:
        return f"{self.user} removed from {self.club}"

    @property
    def name(self) -> str:
        return display_name(self.user.username, self.nickname)


class ClubReport(models.Model):
    """Says that a report is about a club's name, one of its events' or a nickname there."""

    report = models.OneToOneField(Report, models.CASCADE, primary_key=True, related_name="+")
    club = models.ForeignKey(Club, models.CASCADE, related_name="reports")
    is_nickname = models.BooleanField()
    event = models.ForeignKey(
        "events.Event", models.CASCADE, null=True, blank=True, related_name="+"
    )

    def __str__(self) -> str:
        return f"Report in {self.club}"


class Block(models.Model):
    blocker = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    blocked = models.ForeignKey(User, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["blocker", "blocked"], name="one_block"),
            models.CheckConstraint(condition=~Q(blocker=F("blocked")), name="block_of_another"),
        ]

    def __str__(self) -> str:
        return f"{self.blocker} blocks {self.blocked}"

    @classmethod
    def apart_from(cls, user_id: int) -> set[int]:
        """The ids of those whom a player has blocked, or is blocked by."""
        blocks = cls.objects.filter(Q(blocker=user_id) | Q(blocked=user_id))
        pairs = blocks.values_list("blocker", "blocked")
        return {each for pair in pairs for each in pair} - {user_id}


class Notice(models.Model):
    """An item of an inbox. It holds no sentence, only what it is about."""

    class Kind(models.TextChoices):
        RACE_INVITE = "race_invite"
        CHALLENGE_ANSWERED = "challenge_answered"
        CLUB_HANDED_ON = "club_handed_on"
        CLUB_RENAMED = "club_renamed"
        NICKNAME_REMOVED = "nickname_removed"
        NAME_REMOVED = "name_removed"
        EVENT_SCHEDULED = "event_scheduled"
        EVENT_MOVED = "event_moved"
        EVENT_CANCELLED = "event_cancelled"
        EVENT_STARTING = "event_starting"
        EVENT_RENAMED = "event_renamed"
        REPORT_HANDLED = "report_handled"
        APPEAL_ANSWERED = "appeal_answered"

    # No constraint, or inviting a club would wait on any member who is changing their name.
    user = models.ForeignKey(User, models.CASCADE, related_name="notices", db_constraint=False)
    kind = models.CharField(max_length=24, choices=Kind)
    sender = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="+")
    race = models.ForeignKey(Race, models.CASCADE, null=True, blank=True, related_name="+")
    game = models.ForeignKey(
        Game, models.CASCADE, null=True, blank=True, related_name="+", help_text="The answer."
    )
    club = models.ForeignKey(Club, models.CASCADE, null=True, blank=True, related_name="+")
    event = models.ForeignKey(
        "events.Event", models.CASCADE, null=True, blank=True, related_name="notices"
    )
    reason = models.CharField(max_length=500, blank=True, help_text="A moderator's.")
    read = models.BooleanField(default=False)
    declined = models.BooleanField(default=False)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Notice {self.pk}"
