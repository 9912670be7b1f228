from django.db import models
from django.db.models import Func, Q
from django.db.models.functions import StrIndex, Substr
from django.utils import timezone

from games import engine
from games.solver import dealing


def _literal(number: int) -> Func:
    """SQLite matches a query to an index's expression only if neither has a bound parameter."""
    return Func(template=str(number), output_field=models.IntegerField())


# For each card of the seventh row, where in `cards` its rank first occurs, by the card's position.
# Suits, the names of ranks and hidden cards change none of this, so it finds a deal's look-alikes.
FIRST_OF_RANK = {
    at: StrIndex("cards", Substr("cards", _literal(3 * at + 1), _literal(1)))
    for at in range(21, 28)
}
# The same cards' ranks. They are face up in Tri-Peaks and Golf, where ranks cannot be renamed.
RANK_AT = {at: Substr("cards", _literal(3 * at + 1), _literal(1)) for at in FIRST_OF_RANK}


class Deal(models.Model):
    class Verdict(models.TextChoices):
        WINNABLE = "winnable"
        UNWINNABLE = "unwinnable"
        UNKNOWN = "unknown"

    rules = models.CharField(max_length=60)
    seed = models.CharField(max_length=64, unique=True)
    commitment = models.CharField(max_length=64)
    cards = models.TextField(help_text="The deck, in the order dealt.")
    chosen_winnable = models.BooleanField(
        default=False, help_text="Unwinnable shuffles were passed over to find it."
    )
    verdict = models.CharField(
        max_length=10, choices=Verdict, blank=True, help_text="Empty until it is solved."
    )
    line = models.TextField(blank=True, help_text="The shortest winning line known.")
    fewest_moves = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="Set once the line is proved to be the best line."
    )
    ease = models.FloatField(
        null=True, blank=True, help_text="How often simple strategies with random choices win."
    )
    searched = models.BooleanField(default=False, help_text="The best line has been looked for.")
    in_stock = models.BooleanField(default=False, help_text="Solved ahead, and not yet dealt.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            models.Index(fields=["rules", "id"], condition=Q(in_stock=True), name="stock"),
            models.Index(
                fields=["verdict", "id"],
                condition=Q(in_stock=False, searched=False),
                name="deals_to_solve",
            ),
            models.Index(*FIRST_OF_RANK.values(), name="look_alikes"),
            models.Index(*RANK_AT.values(), name="same_ranks"),
        ]

    def __str__(self) -> str:
        return f"{self.rules} deal {self.commitment[:8]}"

    @property
    def position(self) -> engine.Position:
        """The table as dealt."""
        cards = [engine.Card.parse(card) for card in self.cards.split()]
        return engine.Position.deal(cards, engine.Rules.parse(self.rules))

    @property
    def difficulty(self) -> str | None:
        """Only a daily, or a deal that was asked for by its difficulty, has one."""
        return None if self.ease is None else dealing.difficulty(self.ease)

    @property
    def winning_moves(self) -> list[engine.Move]:
        return [engine.Move.parse(move) for move in self.line.split()]


class DailyDeal(models.Model):
    date = models.DateField(unique=True)
    deal = models.OneToOneField(Deal, models.PROTECT, related_name="daily")

    def __str__(self) -> str:
        return f"Daily of {self.date}"
