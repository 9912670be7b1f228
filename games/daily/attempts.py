"""How a player stands with one daily."""

import datetime as dt
from dataclasses import dataclass
from typing import Literal

from django.db import transaction

from accounts.locks import lock_players
from accounts.models import User
from games import stopping
from games.deals import daily
from games.models import DailyDeal, Game, Result
from games.play import finish, start

# `kept` is a win on the next day, which keeps a streak.
Mark = Literal["", "tried", "late", "kept", "won"]
IN_STREAK = ("kept", "won")


@dataclass(frozen=True)
class Attempts:
    last: Result | None = None
    first_win: Result | None = None
    is_void: bool = False
    """Whether a moderator has voided the first win. No later one takes its place."""


def open_attempt(day: DailyDeal, player: User) -> Game | None:
    game = Game.objects.filter(user=player, daily=day, status=Game.Status.PLAYING).first()
    if game:
        stopping.expire_if_due(game)
    return game if game and game.is_playing else None


def attempts_at(day: DailyDeal, player: User) -> Attempts:
    """Those that have ended."""
    results = list(
        Result.objects.filter(user=player, date=day.date)
        .select_related("game")
        .order_by("ended_at", "pk")
    )
    last = max(results, key=lambda each: each.attempt or 0, default=None)
    win = next((each for each in results if each.outcome == Game.Status.WON), None)
    is_void = bool(win and win.voided_at)
    return Attempts(last, None if is_void else win, is_void)


def marks(player: User, first: dt.date, last: dt.date) -> dict[dt.date | None, Mark]:
    """How each daily between two dates went. A first win decides, unless it is void."""
    results = Result.objects.filter(user=player.pk, date__range=(first, last))
    found: dict[dt.date | None, Mark] = {}
    decided = set()
    fields = ("date", "kind", "outcome", "voided_at", "ended_at", "time_ms")
    for date, kind, outcome, voided_at, *when in results.order_by("ended_at", "pk").values_list(
        *fields
    ):
        if outcome == Game.Status.WON and date not in decided:
            decided.add(date)
            if not voided_at:
                after_day: Mark = "kept" if daily.keeps_streak(date, *when) else "late"
                found[date] = "won" if kind == Game.Kind.DAILY else after_day
        elif not voided_at:
            found.setdefault(date, "tried")
    return found


def start_daily(player: User, date: dt.date, address: str) -> tuple[Game, bool]:
    """The player's open attempt at a daily, else their next one; and whether it is new."""
    start.count_new_game(player.pk, address)
    day = daily.daily_for(date)
    with transaction.atomic():
        lock_players(player.pk)
        attempts = Game.objects.filter(user=player.pk, daily=day.pk)
        earlier = list(attempts.values_list("attempt", "status"))
        if any(status == Game.Status.PLAYING for _, status in earlier):
            game = attempts.open().first()
            if game and not finish.stop_alone(game.pk, Game.Status.EXPIRED):
                return game, False
        attempt = max((number or 0 for number, _ in earlier), default=0) + 1
        ranked = date == daily.today()
        mode = Game.Mode.DAILY if ranked else Game.Mode.ARCHIVE
        limit = daily.ATTEMPT_LIMIT if ranked else start.UNTOUCHED_LIMIT
        return start.create(player, day.deal, limit, mode=mode, daily=day, attempt=attempt), True


def has_won(player: User, date: dt.date) -> bool:
    """With a void win too, since no other can take its place."""
    return player.results.filter(date=date, outcome=Game.Status.WON).exists()


def streak_needs(player: User, today: dt.date) -> dt.date | None:
    """Yesterday, if the player's streak reaches the day before it and so hangs on its daily."""
    yesterday, before = today - daily.DAY, today - 2 * daily.DAY
    has_streak = marks(player, before, before).get(before) in IN_STREAK
    return yesterday if has_streak and not has_won(player, yesterday) else None
