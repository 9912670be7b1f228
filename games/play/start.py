"""Starts games alone."""

import datetime as dt
from typing import Any, TypedDict

from django.db import transaction
from django.utils import timezone

from accounts.locks import lock_players
from accounts.models import User
from core import limits
from games.deals import daily, pool
from games.engine import Rules
from games.models import Deal, Game
from games.play import counting, finish
from games.play.replay import status_at

UNTOUCHED_LIMIT = dt.timedelta(days=7)
ALONE = counting.ALONE


def count_new_game(user_id: int, address: str) -> None:
    limits.NEW_GAMES.spend(user_id)
    limits.NEW_GAMES_PER_ADDRESS.spend(address)


def start_solo(player: User, rules: Rules, address: str, winnable: bool = True) -> Game:
    count_new_game(player.pk, address)
    deal = pool.winnable_deal(rules, address) if winnable else pool.plain_deal(rules)
    return start_alone(player, deal, mode=Game.Mode.SOLO)


def start_graded(player: User, difficulty: str, address: str) -> Game:
    count_new_game(player.pk, address)
    deal = daily.deal_of(pool.shuffle_until_graded(difficulty, address))
    return start_alone(player, deal, mode=Game.Mode.SOLO)


def start_alone(
    player: User, deal: Deal, limit: dt.timedelta = UNTOUCHED_LIMIT, **fields: Any
) -> Game:
    """Start a game alone, which resigns the player's previous one."""
    with transaction.atomic():
        lock_players(player.pk)
        # Logging in can leave two open, and the player has been asked about the newer only.
        if (
            previous := Game.objects.open()
            .of_kind(*ALONE)
            .filter(user=player)
            .order_by("pk")
            .last()
        ):
            finish.stop_alone(previous.pk, Game.Status.RESIGNED)
        return create(player, deal, limit, **fields)


def unfinished(player: User) -> list[Game]:
    """The games that a returning player can go on with, newest first."""
    games = Game.objects.open().in_full().filter(user=player, ends_at__gt=timezone.now())
    return list(games.order_by("-started_at")[:10])


class AtStake(TypedDict):
    id: str
    moves: int
    cleared: int
    to_clear: int
    counts_as: str
    recording: bool
    rated: bool


def at_stake(player: User) -> AtStake | None:
    """The game that starting another alone would give up."""
    games = Game.objects.open().of_kind(*ALONE).filter(user=player, ends_at__gt=timezone.now())
    game = games.select_related("deal").order_by("pk").last()
    if game is None:
        return None
    return {
        "id": game.public_id,
        "moves": game.last_seq,
        "cleared": game.cleared,
        "to_clear": Rules.parse(game.deal.rules).to_clear,
        "counts_as": counting.if_given_up(game),
        "recording": game.mode == Game.Mode.RECORDING,
        "rated": game.mode == Game.Mode.RATED,
    }


def par_scores(player: User) -> list[int]:
    """The scores of the player's last six games of Par Pyramid, oldest first."""
    results = counting.results(user=player, rules="par", kind__in=ALONE)
    played = results.filter(counts_as__in=counting.PLAYED)
    return list(played.order_by("-ended_at").values_list("score", flat=True)[:6])[::-1]


def create(player: User, deal: Deal, limit: dt.timedelta, **fields: Any) -> Game:
    """For a locked player. It gives up no other game."""
    now = timezone.now()
    game = Game.objects.create(
        user=player, deal=deal, started_at=now, ends_at=now + limit, **fields
    )
    position = deal.position
    status = status_at(position, game.kind)
    if status != Game.Status.PLAYING:
        finish.end_alone([(game, status, position, now)])
    return game
