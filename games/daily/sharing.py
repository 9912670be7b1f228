"""A daily's result as a small picture in text. It shows counts and times, so it spoils nothing."""

from collections.abc import Sequence
from itertools import pairwise

from django.db.models import Max
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.clock import clock
from games.daily.attempts import Attempts
from games.engine import Position, Rules
from games.models import DailyDeal, Game, Result
from games.play.replay import timed_moves_of

SKY, CLEARED, EARLIER, LEFT, PERFECT, FLAME = "🟦", "🟨", "🟧", "⬜", "⭐", "🔥"
QUICK, SLOW = "🟩", "🟥"
# A brick is quick or slow if it took under or over these shares of the win's mean time a brick.
_QUICK_SHARE, _SLOW_SHARE = 0.5, 1.5
_WIDTHS = (7, 5, 3, 1)
_BRICKS = sum(_WIDTHS)


def share_text(day: DailyDeal, attempts: Attempts, streak: int, origin: str) -> str:
    """Of the first win, and until there is one, of the latest attempt."""
    win, fewest = attempts.first_win, day.deal.fewest_moves
    shown = win or attempts.last
    if shown is None or shown.voided_at or attempts.is_void:
        return ""
    total = Rules.parse(shown.rules).to_clear
    before = Result.objects.filter(user=shown.user_id, date=day.date, voided_at=None)
    earlier = before.filter(attempt__lt=shown.attempt or 1).aggregate(most=Max("cleared"))["most"]
    is_perfect = win is not None and win.moves == fewest
    paces = _paces(day.deal.position, win.game) if win else ()
    lines = [
        _("Pyramid daily %(date)s"),
        picture(shown.cleared, earlier or 0, total, is_perfect, paces),
    ]
    if not win:
        lines.append(
            ngettext(
                "%(cleared)d of %(total)d card on attempt %(attempt)d",
                "%(cleared)d of %(total)d cards on attempt %(attempt)d",
                total,
            )
        )
    elif win.game.clock_ran_back or win.is_held:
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
    if streak > 1:
        lines.append(f"{FLAME} " + ngettext("%(days)d-day streak", "%(days)d-day streak", streak))
    figures = {"date": day.date, "total": total, "fewest": fewest}
    figures |= {"attempt": shown.attempt, "cleared": shown.cleared, "moves": shown.moves}
    figures |= {"time": clock(shown.time_ms), "days": streak}
    return "\n".join([*(line % figures for line in lines), f"{origin}/daily/{day.date}"])


def picture(
    cleared: int, earlier: int, total: int, is_perfect: bool = False, paces: Sequence[str] = ()
) -> str:
    """A pyramid built from its base: as high as earlier attempts got, then as high as this one."""
    old, new = (filled(count, total, _BRICKS) for count in (earlier, cleared))
    bricks = [EARLIER if at < old else CLEARED if at < new else LEFT for at in range(_BRICKS)]
    if paces:
        bricks[old:] = paces[old:]
    if is_perfect:
        bricks[-1] = PERFECT
    rows = []
    for width in _WIDTHS:
        rows.append("".join(bricks[:width]).center(_WIDTHS[0], SKY))
        del bricks[:width]
    return "\n".join(reversed(rows))


def _paces(position: Position, win: Game) -> list[str]:
    """Each brick of a win, by how long its share of the cards took."""
    reached = [0]
    for move, ms in timed_moves_of(win):
        position = position.play(move)
        reached += [ms] * (position.cleared + 1 - len(reached))
    total = position.rules.to_clear
    if len(reached) <= total or not reached[-1]:
        return []
    ends = [reached[round(brick * total / _BRICKS)] for brick in range(_BRICKS + 1)]
    shares = ((later - earlier) * _BRICKS / ends[-1] for earlier, later in pairwise(ends))
    return [QUICK if s < _QUICK_SHARE else SLOW if s > _SLOW_SHARE else CLEARED for s in shares]


def filled(cleared: int, total: int, squares: int) -> int:
    """One card fills a square, and only the last card fills them all."""
    return max(min(cleared, 1), cleared * squares // total)
