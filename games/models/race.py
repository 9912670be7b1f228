import secrets
from datetime import datetime

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from accounts.names import MAX_LENGTH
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
    class Kind(models.TextChoices):
        DUEL = "duel", "Between two, by invitation"
        ROOM = "room", "A round in a room"
        EVENT = "event", "A round of an event"
        MATCHED = "matched", "Between two, rated"

    # An event is a room with a timetable in place of a host.
    ROOMS = (Kind.ROOM, Kind.EVENT)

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
        CALLED_OFF = "called_off"
        TOO_FEW = "too_few"

    code = models.CharField(max_length=16, unique=True, default=new_code)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.DUEL)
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
    # A duel's, between friends.
    first_to = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="If it is a match."
    )
    head_start_seat = models.PositiveSmallIntegerField(null=True, blank=True)
    head_start_s = models.PositiveSmallIntegerField(null=True, blank=True)
    next_terms = models.JSONField(null=True, blank=True, help_text="Changed for its rematch.")
    terms_version = models.PositiveIntegerField(default=0, db_default=0)
    resets_score = models.BooleanField(default=False, db_default=False)
    # A room's. Each round is a race, which takes these over from the one before.
    host = models.PositiveSmallIntegerField(default=0, db_default=0, help_text="A seat's number.")
    absent_host = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="The seat that gets the room back on returning."
    )
    locked = models.BooleanField(default=False, db_default=False)
    grace_s = models.PositiveSmallIntegerField(
        default=120, db_default=120, help_text="How long the others have after the first clear."
    )
    round = models.PositiveIntegerField(default=1, db_default=1)
    last_round = models.PositiveIntegerField(null=True, blank=True, help_text="If it has one.")
    next_at = models.DateTimeField(
        null=True, blank=True, help_text="When an event's next round is dealt."
    )
    first_round = models.ForeignKey(
        "self", models.SET_NULL, null=True, blank=True, related_name="+", db_index=False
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
            models.Index(
                fields=["first_round"], condition=Q(first_round__isnull=False), name="later_rounds"
            ),
        ]

    def __str__(self) -> str:
        return f"Race {self.code}"

    @property
    def phase(self) -> str:
        return phase_at(timezone.now(), self.starts_at, self.closed)

    @property
    def is_room(self) -> bool:
        return self.kind in Race.ROOMS

    @property
    def is_last_round(self) -> bool:
        return self.last_round is not None and self.round >= self.last_round

    @property
    def is_rated(self) -> bool:
        return self.kind == Race.Kind.MATCHED

    def rounds(self) -> models.QuerySet["Race"]:
        """All of its room's, in order. A duel is its only round."""
        first = self.first_round_id or self.pk
        return Race.objects.filter(Q(pk=first) | Q(first_round=first)).order_by("pk")

    def current_round(self) -> "Race":
        return self.rounds().latest("pk") if self.is_room and self.rematch_id else self

    def has_had(self, player: User | None) -> bool:
        """Whether a player has a seat in any of its rounds."""
        return player is not None and player.seats.filter(race__in=self.rounds()).exists()


class Seat(models.Model):
    race = models.ForeignKey(Race, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    user = models.ForeignKey(User, models.PROTECT, related_name="seats")
    ready = models.BooleanField(default=False)
    wants_rematch = models.BooleanField(default=False)
    earlier_wins = models.PositiveIntegerField(default=0, help_text="In this series of rematches.")
    away_since = models.DateTimeField(null=True, blank=True, help_text="Its last socket closed.")
    idle_since = models.DateTimeField(
        null=True, blank=True, help_text="Others have waited since then for a move."
    )
    nickname = models.CharField(max_length=MAX_LENGTH, blank=True, default="", db_default="")
    won_match = models.BooleanField(null=True, blank=True, help_text="If this race ended one.")
    # In a room, where a seat has no game in a round that its player is not dealt into.
    earlier_points = models.PositiveIntegerField(default=0, db_default=0)
    sits_out = models.BooleanField(default=False, db_default=False)
    expected = models.BooleanField(
        default=False, db_default=False, help_text="Has joined, and has yet to connect."
    )
    left = models.BooleanField(default=False, db_default=False)
    given_points = models.IntegerField(
        default=0, db_default=0, help_text="Moved to it, or from it, by the host in this round."
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["race", "number"], name="one_player_a_seat"),
            models.UniqueConstraint(fields=["race", "user"], name="one_seat_a_player"),
        ]
        indexes = [
            models.Index(fields=["user"], condition=Q(won_match__isnull=False), name="matches")
        ]

    def __str__(self) -> str:
        return f"Seat {self.number}"


class Removal(models.Model):
    """A player who is kept out of a room, until its host lets them back."""

    room = models.ForeignKey(Race, models.CASCADE, related_name="+", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    nickname = models.CharField(max_length=MAX_LENGTH, blank=True, help_text="Nobody else gets it.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "user"], name="removed_once")]

    def __str__(self) -> str:
        return f"Removal {self.pk}"


class ClearedNickname(models.Model):
    """A nickname that a moderator took away, and that its player cannot take again."""

    user = models.ForeignKey(User, models.CASCADE, related_name="cleared_nicknames")
    nickname = models.CharField(max_length=MAX_LENGTH)
    club_ids = models.JSONField(default=list, db_default=[], help_text="Where it was in use.")

    def __str__(self) -> str:
        return self.nickname
