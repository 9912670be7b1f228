"""How a player stands with one daily, and what they can tell others of it."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from games import endings
from games.clock import clock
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


def share_text(day: DailyDeal, attempts: Attempts, streak: int, origin: str) -> str:
    """Figures only: nothing of the cards, or of how to play them."""
    win, fewest = attempts.first_win, day.deal.fewest_moves
    if not (shown := win or attempts.last):
        return ""
    lines = [_("Pyramid daily %(date)s")]
    if not win:
        lines.append(_("%(cleared)d of %(total)d cards on attempt %(attempt)d"))
    elif win.game.clock_ran_back:
        lines.append(_("Cleared on attempt %(attempt)d"))
    elif win.kind == Game.Kind.DAILY:
        lines.append(_("Cleared on attempt %(attempt)d in %(time)s"))
    else:
        lines.append(_("Cleared on attempt %(attempt)d in %(time)s, after the day"))
    if win and fewest:
        lines.append(
            ngettext(
                "%(moves)d move (fewest %(fewest)d)",
                "%(moves)d moves (fewest %(fewest)d)",
                win.moves,
            )
        )
    elif win:
        lines.append(ngettext("%(moves)d move", "%(moves)d moves", win.moves))
    if win and streak > 1:
        lines.append(ngettext("%(days)d-day streak", "%(days)d-day streak", streak))
    figures = {"date": day.date, "total": day.deal.position.rules.to_clear, "fewest": fewest}
    figures |= {"attempt": shown.attempt, "cleared": shown.cleared, "moves": shown.moves}
    figures |= {"time": clock(shown.time_ms), "days": streak}
    return "\n".join([*(line % figures for line in lines), f"{origin}/daily/{day.date}"])
