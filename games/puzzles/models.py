from functools import cached_property

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from games import engine
from games.models import Game
from games.models.game import new_public_id

FIRST_RATING, FIRST_DEVIATION = 1500.0, 350.0
# Playouts have said something about a puzzle before anyone plays it.
FIRST_PUZZLE_DEVIATION = 200.0
PROVISIONAL_DEVIATION = 150.0


def parse_moves(text: str) -> list[engine.Move]:
    return [engine.Move.parse(move) for move in text.split()]


class Puzzle(models.Model):
    """One of the pool, which keeps no trace of where it came from; or a player's own mistake."""

    public_id = models.CharField(max_length=16, unique=True, default=new_public_id)
    game = models.OneToOneField(
        Game,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="puzzle",
        help_text="Set for a mistake, which only this game's player may see.",
    )
    cards = models.TextField(help_text="The deck, in the order dealt.")
    moves = models.TextField(blank=True, help_text="Those that lead to the position.")
    theme = models.CharField(max_length=16)
    difficulty = models.SmallIntegerField(default=0, help_text="Its first rating, from playouts.")
    rating = models.FloatField(default=0)
    deviation = models.FloatField(default=FIRST_PUZZLE_DEVIATION)
    # Asked for the rows with no game, SQLite would sort them all.
    in_pool = models.BooleanField(default=False, help_text="It may be given to anyone.")
    fresh = models.BooleanField(default=False, help_text="In the pool, and new to everyone.")

    class Meta:
        indexes = [
            models.Index(fields=["rating"], condition=Q(in_pool=True), name="puzzle_pool"),
            models.Index(fields=["difficulty"], condition=Q(fresh=True), name="fresh_puzzles"),
        ]

    def __str__(self) -> str:
        return f"Puzzle {self.public_id}"

    @cached_property
    def position(self) -> engine.Position:
        cards = [engine.Card.parse(card) for card in self.cards.split()]
        return engine.Position.deal(cards, engine.Rules()).after(parse_moves(self.moves))


class Attempt(models.Model):
    class Mode(models.TextChoices):
        RATED = "rated"
        STREAK = "streak"
        MISTAKES = "mistakes"

    class Status(models.TextChoices):
        PLAYING = "playing"
        SOLVED = "solved"
        FAILED = "failed"

    user = models.ForeignKey(User, models.CASCADE, related_name="puzzle_attempts", db_index=False)
    puzzle = models.ForeignKey(Puzzle, models.CASCADE, related_name="attempts")
    mode = models.CharField(max_length=10, choices=Mode)
    step = models.PositiveIntegerField(default=0, help_text="Its place in a streak, from 1.")
    status = models.CharField(max_length=10, choices=Status, default=Status.PLAYING)
    moves = models.TextField(blank=True)
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True, blank=True)
    puzzle_rating = models.FloatField(help_text="As the player met it.")
    puzzle_deviation = models.FloatField()
    change = models.FloatField(null=True, blank=True, help_text="To the player's rating, if rated.")
    puzzle_change = models.FloatField(default=0)
    refunded = models.BooleanField(default=False, help_text="The puzzle's change is undone.")

    class Meta:
        indexes = [
            models.Index(fields=["user", "puzzle"], name="puzzles_met"),
            models.Index(fields=["user", "mode", "status", "step"], name="puzzle_attempts"),
        ]

    def __str__(self) -> str:
        return f"Puzzle attempt {self.pk}"

    @property
    def is_playing(self) -> bool:
        return self.status == Attempt.Status.PLAYING


class Rating(models.Model):
    """A player's, at puzzles. Its value is the first rating plus their attempts' changes."""

    user = models.OneToOneField(
        User, models.CASCADE, primary_key=True, related_name="puzzle_rating"
    )
    value = models.FloatField(default=FIRST_RATING)
    deviation = models.FloatField(default=FIRST_DEVIATION)
    puzzles = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Puzzle rating of player {self.pk}"

    @property
    def is_provisional(self) -> bool:
        return self.deviation > PROVISIONAL_DEVIATION


class Loss(models.Model):
    """What the solver makes of a ``classic`` game that was not won."""

    UNWINNABLE, UNFINISHED, UNREADABLE = "unwinnable", "unfinished", "unreadable"

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="loss")
    cause = models.CharField(max_length=16, help_text="A theme, or why no move is to blame.")
    losing_move = models.PositiveIntegerField(null=True, blank=True, help_text="Its seq.")
    mined = models.BooleanField(
        null=True, blank=True, help_text="Whether it gave the pool a puzzle. Empty until tried."
    )
    tried_at = models.DateTimeField(null=True, blank=True, help_text="As a puzzle, most recently.")
    righted_at = models.DateTimeField(null=True, blank=True, help_text="Its puzzle was solved.")

    class Meta:
        indexes = [models.Index(fields=["game"], condition=Q(mined=None), name="losses_to_mine")]

    def __str__(self) -> str:
        return f"Loss of game {self.pk}"
