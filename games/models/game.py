import secrets
import string

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.models.deal import DailyDeal, Deal
from games.models.race import Seat


def new_public_id() -> str:
    return "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(16))


class GameQuerySet(models.QuerySet["Game"]):
    def open(self) -> "GameQuerySet":
        """Those being played, asked for in the way that the partial indexes answer."""
        return self.filter(time_ms=None)

    def of_kind(self, *kinds: str) -> "GameQuerySet":
        return self.filter(mode__in=[mode for mode, kind in KINDS.items() if kind in kinds])

    def in_full(self) -> "GameQuerySet":
        """With all that showing one takes."""
        return self.select_related("user", "deal", "daily", "seat__race", "challenge")


class Game(models.Model):
    class Mode(models.TextChoices):
        SOLO = "solo", "Alone, on a fresh deal"
        INVITE = "invite", "Alone, while a friend waits for the deal"
        COMPUTER = "computer", "Against the computer"
        MATCHED = "matched", "Against the computer, from Race anyone, unrated"
        RATED = "rated", "Against the computer, rated"
        CHALLENGE = "challenge", "On the deal of an earlier game"
        RECORDING = "recording", "Against a recording"
        DAILY = "daily", "Daily, on its date"
        ARCHIVE = "archive", "Past daily"
        RACE = "race", "Race"

    class Kind(models.TextChoices):
        """What a mode counts as, and is called in the API."""

        SOLO = "solo", "Alone, on a fresh deal"
        CHALLENGE = "challenge", "On the deal of an earlier game"
        DAILY = "daily", "Daily, on its date"
        ARCHIVE = "archive", "Past daily"
        RACE = "race", "Race"

    class Status(models.TextChoices):
        PLAYING = "playing", _("Playing")
        WON = "won", _("Won")
        STUCK = "stuck", _("Stuck")
        RESIGNED = "resigned", _("Gave up")
        EXPIRED = "expired", _("Expired")

    public_id = models.CharField(max_length=16, unique=True, default=new_public_id)
    user = models.ForeignKey(User, models.PROTECT, related_name="games")
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="games")
    mode = models.CharField(max_length=10, choices=Mode, default=Mode.SOLO)
    seat = models.OneToOneField(Seat, models.PROTECT, null=True, blank=True, related_name="game")
    daily = models.ForeignKey(
        DailyDeal, models.PROTECT, null=True, blank=True, related_name="games"
    )
    attempt = models.PositiveIntegerField(null=True, blank=True, help_text="At its daily, from 1.")
    challenge = models.ForeignKey(
        "self", models.SET_NULL, null=True, blank=True, related_name="answers"
    )
    pace = models.CharField(max_length=10, blank=True, help_text="The computer's level, if any.")
    run = models.JSONField(
        null=True,
        blank=True,
        help_text="Of the computer or the recording that it is raced against.",
    )
    status = models.CharField(max_length=10, choices=Status, default=Status.PLAYING)
    last_seq = models.PositiveIntegerField(default=0)
    cleared = models.PositiveSmallIntegerField(default=0)
    cleared_ms = models.PositiveBigIntegerField(default=0, help_text="When it reached that count.")
    started_at = models.DateTimeField()
    ends_at = models.DateTimeField(help_text="When it expires, unless it has ended by then.")
    time_ms = models.PositiveBigIntegerField(null=True, blank=True)
    clock_ran_back = models.BooleanField(
        default=False, db_default=False, help_text="The server's did, so its time ranks nowhere."
    )

    objects = GameQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["user", "daily"],
                condition=Q(status="playing", daily__isnull=False),
                name="one_open_attempt",
            ),
        ]
        indexes = [
            models.Index(fields=["ends_at"], condition=Q(time_ms=None), name="game_deadlines"),
            models.Index(fields=["started_at"], name="games_by_start"),
            models.Index(fields=["deal"], condition=Q(time_ms=None), name="open_games_of_deal"),
            models.Index(
                fields=["user", "started_at"], condition=Q(time_ms=None), name="open_games_of_user"
            ),
        ]

    def __str__(self) -> str:
        return f"Game {self.public_id}"

    @property
    def is_playing(self) -> bool:
        return self.status == Game.Status.PLAYING

    @property
    def kind(self) -> str:
        return KINDS[self.mode]

    @property
    def is_timed(self) -> bool:
        """Whether it is played alone, but in a race's time."""
        return self.mode in (
            Game.Mode.INVITE,
            Game.Mode.MATCHED,
            Game.Mode.RATED,
            Game.Mode.RECORDING,
        )

    @property
    def is_against_computer(self) -> bool:
        return self.mode in (Game.Mode.COMPUTER, Game.Mode.MATCHED, Game.Mode.RATED)


KINDS: dict[str, str] = {
    Game.Mode.SOLO: Game.Kind.SOLO.value,
    Game.Mode.INVITE: Game.Kind.SOLO.value,
    Game.Mode.COMPUTER: Game.Kind.SOLO.value,
    Game.Mode.MATCHED: Game.Kind.SOLO.value,
    Game.Mode.RATED: Game.Kind.SOLO.value,
    Game.Mode.CHALLENGE: Game.Kind.CHALLENGE.value,
    Game.Mode.RECORDING: Game.Kind.CHALLENGE.value,
    Game.Mode.DAILY: Game.Kind.DAILY.value,
    Game.Mode.ARCHIVE: Game.Kind.ARCHIVE.value,
    Game.Mode.RACE: Game.Kind.RACE.value,
}


class Move(models.Model):
    """Append-only. Replaying a game's moves on its deal gives the position and the score."""

    pk = models.CompositePrimaryKey("game_id", "seq")
    game = models.ForeignKey(Game, models.CASCADE, related_name="moves", db_index=False)
    seq = models.PositiveIntegerField()
    text = models.CharField(max_length=8)
    at_ms = models.PositiveBigIntegerField(help_text="Since the start, by the server's clock.")

    def __str__(self) -> str:
        return self.text
