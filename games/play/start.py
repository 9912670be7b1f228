"""Starts games alone: on a fresh deal, on an earlier game's, or on a daily."""

import datetime as dt
from typing import Any

from django.db import transaction
from django.db.models import Max
from django.utils import timezone

from accounts.models import User
from core import limits
from core.refusals import Refusal
from games import endings, lookup
from games.deals import daily, pool
from games.engine import Rules
from games.models import Deal, Game, Result
from games.play import visibility
from games.play.replay import status_at

UNTOUCHED_LIMIT = dt.timedelta(days=7)
DAILY_LIMIT = dt.timedelta(hours=2)
ALONE = (Game.Kind.SOLO, Game.Kind.CHALLENGE)


def count_new_game(player: User, address: str) -> None:
    limits.NEW_GAMES.spend(player.pk)
    limits.NEW_GAMES_PER_ADDRESS.spend(address)


def start_solo(player: User, rules: Rules, address: str, winnable: bool = True) -> Game:
    count_new_game(player, address)
    deal = pool.winnable_deal(rules, address) if winnable else pool.plain_deal(rules)
    return start_alone(player, deal, kind=Game.Kind.SOLO)


def start_challenge(player: User, public_id: str, address: str) -> Game:
    count_new_game(player, address)
    earlier = lookup.game_for(player, public_id)
    if earlier.is_playing:
        raise Refusal("live", "That game is still being played.", 403)
    visibility.refuse_if_live(earlier.deal)
    return start_alone(player, earlier.deal, kind=Game.Kind.CHALLENGE, challenge=earlier)


def start_alone(player: User, deal: Deal, **fields: Any) -> Game:
    """Start a game alone, which resigns the player's previous one."""
    with transaction.atomic():
        lock_player(player)
        for previous in Game.objects.filter(user=player, time_ms=None, kind__in=ALONE):
            endings.stop(previous, Game.Status.RESIGNED)
        return _create(player, deal, UNTOUCHED_LIMIT, **fields)


def start_daily(player: User, date: dt.date, address: str) -> tuple[Game, bool]:
    """The player's open attempt at a daily, else their next one; and whether it is new."""
    count_new_game(player, address)
    day = daily.daily_for(date)
    with transaction.atomic():
        lock_player(player)
        attempts = Game.objects.filter(user=player, daily=day)
        if game := attempts.filter(time_ms=None).first():
            endings.expire_if_due(game)
            if game.is_playing:
                return game, False
        attempt = (attempts.aggregate(last=Max("attempt"))["last"] or 0) + 1
        ranked = date == daily.today()
        kind = Game.Kind.DAILY if ranked else Game.Kind.ARCHIVE
        limit = DAILY_LIMIT if ranked else UNTOUCHED_LIMIT
        return _create(player, day.deal, limit, kind=kind, daily=day, attempt=attempt), True


def unfinished(player: User) -> list[Game]:
    """The games that a returning player can go on with, newest first."""
    games = visibility.games().filter(user=player, time_ms=None, ends_at__gt=timezone.now())
    return list(games.order_by("-started_at")[:10])


def par_scores(player: User) -> list[int]:
    """The scores of the player's last six games of Par Pyramid, oldest first."""
    results = Result.objects.filter(user=player, rules="par", kind__in=ALONE, voided_at=None)
    # A game put aside before its first move was not a round; one stuck as dealt was.
    played = results.exclude(moves=0, outcome__in=[Game.Status.RESIGNED, Game.Status.EXPIRED])
    return list(played.order_by("-ended_at").values_list("score", flat=True)[:6])[::-1]


def lock_player(player: User) -> None:
    User.objects.select_for_update(no_key=True).only("pk").get(pk=player.pk)


def _create(player: User, deal: Deal, limit: dt.timedelta, **fields: Any) -> Game:
    now = timezone.now()
    game = Game.objects.create(
        user=player, deal=deal, started_at=now, ends_at=now + limit, **fields
    )
    position = deal.position
    status = status_at(position, game.kind)
    if status != Game.Status.PLAYING:
        endings.finish(game, None, status, position, now)
    return game
