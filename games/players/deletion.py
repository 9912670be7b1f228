"""Deletes an account. A nameless row stays, so that opponents keep their races."""

from allauth.account.models import EmailAddress
from django.db import transaction

from accounts.models import User
from accounts.names import name_of_deleted
from games import endings, signals
from games.models import Game, Report, Result
from games.players import merging, purging
from games.races import store


@transaction.atomic
def delete_account(account: User) -> None:
    open_races = merging.lock_all_of([account.pk])
    for race_id in open_races:
        merging.withdraw(race_id, account)
    for game in Game.objects.open().filter(user=account):
        endings.stop(game, Game.Status.RESIGNED)
    purging.delete_games(Game.objects.filter(user=account).exclude(kind=Game.Kind.RACE))

    EmailAddress.objects.filter(user=account).delete()
    Report.objects.filter(player=account).delete()
    Report.objects.filter(reporter=account).update(reporter=None)
    account.bans.all().delete()
    account.groups.clear()
    account.user_permissions.clear()
    account.username = name_of_deleted(account.pk)
    account.email = account.removed_name_key = account.rename_reason = ""
    account.is_active = account.is_staff = account.is_superuser = False
    account.last_login = None
    # With no password and no right to log in, every session of the account is void.
    account.set_unusable_password()
    account.save()

    for race_id in open_races:
        store.touch(race_id)
    signals.results_changed.send(Result, user_ids=[account.pk])
