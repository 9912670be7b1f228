"""What becomes of the games of an account that is deleted."""

from itertools import accumulate

from django.db import transaction
from django.db.models import QuerySet

from accounts.bans import active_ban
from accounts.models import User
from games import stopping
from games.models import Game
from games.players import purging

# On SQLite nobody can move while a batch is being erased, so batches are small and spaced out.
GAMES_PER_BATCH = 50
MOVES_PER_BATCH = 5000


def resign_games(user_id: int, only_timed: bool = False) -> None:
    for game in Game.objects.open().filter(user=user_id):
        if game.is_timed or not only_timed:
            stopping.stop(game, Game.Status.RESIGNED)


def close_reports(account: User) -> None:
    """Those about a banned player stay, without the games that they would be deleted with."""
    if active_ban(account):
        account.reports.filter(game__seat=None).update(game=None)
    else:
        account.reports.all().delete()


def erase_games(account_id: int) -> bool:
    """Erase some of a closed account's games. True if more are left."""
    games = erasable().filter(user=account_id)
    sizes = dict(games.values_list("pk", "last_seq")[: GAMES_PER_BATCH + 1])
    moves_before = zip(sizes, accumulate(sizes.values(), initial=0), strict=False)
    batch = [pk for pk, moves in moves_before if moves < MOVES_PER_BATCH][:GAMES_PER_BATCH]
    with transaction.atomic():
        purging.delete_games(Game.objects.filter(pk__in=batch))
    return len(batch) < len(sizes)


def erasable() -> QuerySet[Game]:
    return Game.objects.exclude(mode=Game.Mode.RACE)
