"""How a player stands with one daily."""

import datetime as dt
from dataclasses import dataclass

from django.db import transaction
from django.db.models import Max

from accounts.locks import lock_players
from accounts.models import User
from games import stopping
from games.deals import daily
from games.models import DailyDeal, Game, Result
from games.play import counting, finish, start

DAILY_LIMIT = dt.timedelta(hours=2)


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
        stopping.expire_if_due(game)
    results = Result.objects.filter(user=player, date=day.date)
    last = results.order_by("-attempt").first()
    wins = results.filter(outcome=Game.Status.WON, voided_at=None).order_by("ended_at", "pk")
    wins = wins.select_related("game")
    return Attempts(
        game if game and game.is_playing else None, last, wins.first() if last else None
    )


def start_daily(player: User, date: dt.date, address: str) -> tuple[Game, bool]:
    """The player's open attempt at a daily, else their next one; and whether it is new."""
    start.count_new_game(player.pk, address)
    day = daily.daily_for(date)
    with transaction.atomic():
        lock_players(player.pk)
        attempts = Game.objects.filter(user=player, daily=day)
        game = attempts.open().first()
        if game and not finish.stop_alone(game.pk, Game.Status.EXPIRED):
            return game, False
        attempt = (attempts.aggregate(last=Max("attempt"))["last"] or 0) + 1
        ranked = date == daily.today()
        mode = Game.Mode.DAILY if ranked else Game.Mode.ARCHIVE
        limit = DAILY_LIMIT if ranked else start.UNTOUCHED_LIMIT
        return start.create(player, day.deal, limit, mode=mode, daily=day, attempt=attempt), True


def has_won_today(player: User) -> bool:
    results = counting.results(user=player, date=daily.today())
    return results.filter(counts_as=counting.Count.WIN).exists()
