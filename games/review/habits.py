"""The one habit that costs a player most time, over their latest wins."""

from collections import Counter
from typing import TypedDict

from accounts.models import User
from games.analysis.coaching import Coaching, Kind
from games.models import Deal, Game, Result
from games.play import visibility

WINS = 10
# Less a game is not worth a word.
LEAST_MS = 1000


class Habit(TypedDict):
    """`cost_ms` is its mean over so many `games`. With no `kind`, nothing cost a second a game."""

    kind: Kind | None
    cost_ms: int
    games: int


def latest_wins(player: User, rules: str) -> tuple[list[Coaching], list[Game]]:
    """The coaching of those that have it, and the others. A live deal is passed over."""
    won = Result.objects.filter(user=player, rules=rules, outcome=Game.Status.WON, voided_at=None)
    ids = list(won.order_by("-ended_at").values_list("pk", flat=True)[:WINS])
    live = visibility.live_among(Deal.objects.filter(games__in=ids))
    games = Game.objects.filter(pk__in=ids).exclude(deal__in=live).select_related("review")
    found = [(game, game.review.coaching if hasattr(game, "review") else None) for game in games]
    return [each for _, each in found if each], [game for game, each in found if not each]


def habit_of(coached: list[Coaching]) -> Habit:
    totals = sum((Counter(each["cost_ms"]) for each in coached), Counter[Kind]())
    for kind, total in totals.most_common(1):
        if total >= LEAST_MS * len(coached):
            return {"kind": kind, "cost_ms": total // len(coached), "games": len(coached)}
    return {"kind": None, "cost_ms": 0, "games": len(coached)}
