"""Deletes an account. A nameless row stays, so that opponents keep their races."""

import time
from itertools import accumulate

from allauth.account.models import EmailAddress
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from accounts.bans import active_ban
from accounts.models import FormerName, User
from accounts.names import DELETED_PREFIX, name_of_deleted
from games import endings, signals
from games.models import Game, Result
from games.players import merging, purging
from games.races import store

# On SQLite nobody can move while a batch is being erased, so batches are small and spaced out.
GAMES_PER_BATCH = 50
MOVES_PER_BATCH = 5000
PAUSE_SECONDS = 0.05


@transaction.atomic
def close_account(account: User) -> None:
    """All of a deletion but erasing the games, which ``erase_batch`` does."""
    open_races = merging.lock_all_of([account.pk])
    account.refresh_from_db()
    if not account.is_active:
        return
    for race_id in open_races:
        merging.withdraw(race_id, account)
    for game in Game.objects.open().filter(user=account):
        endings.stop(game, Game.Status.RESIGNED)

    # While the bans and reports by which its entries in the moderators' log are found are there.
    signals.account_closed.send(User, account=account)
    if active_ban(account):
        _keep_record(account)
    else:
        _forget_record(account)
    EmailAddress.objects.filter(user=account).delete()
    account.groups.clear()
    account.user_permissions.clear()
    account.username = name_of_deleted(account.pk)
    account.email = account.removed_name_key = account.rename_reason = ""
    account.is_active = account.is_staff = account.is_superuser = False
    account.last_login = None
    account.settings = {}
    # With no password and no right to log in, every session of the account is void.
    account.set_unusable_password()
    account.save()

    for race_id in open_races:
        store.touch(race_id)
    signals.results_changed.send(Result, user_ids=[account.pk])


def erase_batch(account_id: int) -> bool:
    """Erase some of a closed account's games. True if more are left."""
    games = _erasable().filter(user=account_id)
    sizes = dict(games.values_list("pk", "last_seq")[: GAMES_PER_BATCH + 1])
    moves_before = zip(sizes, accumulate(sizes.values(), initial=0), strict=False)
    batch = [pk for pk, moves in moves_before if moves < MOVES_PER_BATCH][:GAMES_PER_BATCH]
    with transaction.atomic():
        purging.delete_games(Game.objects.filter(pk__in=batch))
    return len(batch) < len(sizes)


def erase_closed_accounts() -> None:
    closed = User.objects.filter(is_active=False, username__startswith=DELETED_PREFIX)
    unfinished = closed.filter(Exists(_erasable().filter(user=OuterRef("pk"))))
    for account_id in list(unfinished.values_list("pk", flat=True)):
        while erase_batch(account_id):
            time.sleep(PAUSE_SECONDS)


def _erasable() -> QuerySet[Game]:
    return Game.objects.exclude(kind=Game.Kind.RACE)


def _keep_record(account: User) -> None:
    """Leaving is no way out of a ban: it stays, with the reports, and the name is held."""
    FormerName.objects.create(user=account, name=account.username)
    # A report would be deleted with its game.
    account.reports.filter(game__seat=None).update(game=None)


def _forget_record(account: User) -> None:
    account.reports.all().delete()
    account.bans.all().delete()
    account.former_names.filter(removed=False).delete()
    account.linked_guests.clear()
