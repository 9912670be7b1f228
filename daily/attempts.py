"""How a player stands with one daily."""

from dataclasses import dataclass

from accounts.models import User
from games import endings
from games.models import DailyDeal, Game, Result


@dataclass(frozen=True)
class Attempts:
    open_game: Game | None = None
    last: Result | None = None
    first_win: Result | None = None


def attempts_at(day: DailyDeal, player: User | None) -> Attempts:
    if player is None:
        return Attempts()
    game = Game.objects.filter(user=player, daily=day, status=Game.Status.PLAYING).first()
    if game:
        endings.expire_if_due(game)
    results = Result.objects.filter(user=player, date=day.date)
    last = results.order_by("-attempt").first()
    wins = results.filter(outcome=Game.Status.WON, voided_at=None).order_by("ended_at", "pk")
    wins = wins.select_related("game")
    return Attempts(
        game if game and game.is_playing else None, last, wins.first() if last else None
    )
