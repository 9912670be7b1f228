"""How a player stands with one daily, and what they can tell others of it."""

from dataclasses import dataclass

from accounts.models import User
from games import endings
from games.clock import clock
from games.models import DailyDeal, Game, Result


@dataclass(frozen=True)
class Attempts:
    open_game: Game | None = None
    last: Result | None = None
    first_win: Result | None = None

    @property
    def next_number(self) -> int:
        return (self.last.attempt or 0) + 1 if self.last else 1


def attempts_at(day: DailyDeal, player: User | None) -> Attempts:
    if player is None:
        return Attempts()
    game = Game.objects.filter(user=player, daily=day, status=Game.Status.PLAYING).first()
    if game:
        endings.expire_if_due(game)
    results = Result.objects.filter(user=player, date=day.date)
    last = results.order_by("-attempt").first()
    wins = results.filter(outcome=Game.Status.WON, voided_at=None).order_by("ended_at", "pk")
    return Attempts(
        game if game and game.is_playing else None, last, wins.first() if last else None
    )


def share_text(day: DailyDeal, attempts: Attempts, streak: int, origin: str) -> str:
    """Figures only: nothing of the cards, or of how to play them."""
    if win := attempts.first_win:
        fewest = f" (fewest {day.deal.fewest_moves})" if day.deal.fewest_moves else ""
        late = "" if win.kind == Game.Kind.DAILY else ", after the day"
        lines = [
            f"Cleared on attempt {win.attempt} in {clock(win.time_ms)}{late}",
            f"{win.moves} moves{fewest}",
        ]
        if streak > 1:
            lines.append(f"{streak}-day streak")
    elif last := attempts.last:
        to_clear = day.deal.position.rules.to_clear
        lines = [f"{last.cleared} of {to_clear} cards on attempt {last.attempt}"]
    else:
        return ""
    return "\n".join([f"Pyramid daily {day.date}", *lines, f"{origin}/daily/{day.date}"])
