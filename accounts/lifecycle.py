"""What becomes of a locked player's own row, names and bans in a merge, a deletion or an export."""

from typing import Any

from allauth.account.models import EmailAddress

from accounts.bans import active_ban
from accounts.emails import addresses_of
from accounts.models import FormerName, User
from accounts.names import name_of_deleted
from accounts.second_factor import factors


def pass_on_bans(guest: User, account: User, is_new: bool) -> bool:
    """A new account takes the guest's bans. False if an older one must not take its games."""
    if is_new:
        guest.bans.update(user=account)
    elif guest.bans.exists():
        guest.logged_in_to = account
        guest.save(update_fields=["logged_in_to"])
        # Results that the ban hides would reach the boards.
        return active_ban(guest) is None
    return True


def retire(guest: User, is_needed: bool) -> None:
    """Delete a guest who has been merged, unless a race or a moderator still needs the row."""
    if is_needed or guest.logged_in_to or guest.former_names.exists():
        guest.is_active = False
        guest.save(update_fields=["is_active"])
    else:
        guest.delete()


def close(account: User) -> None:
    """Leaving is no way out of a ban: it stays, and the name is held."""
    if active_ban(account):
        FormerName.objects.create(user=account, name=account.username)
    else:
        account.bans.all().delete()
        account.former_names.filter(removed=False).delete()
        account.linked_guests.clear()
    EmailAddress.objects.filter(user=account).delete()
    factors.remove_all(account)
    account.groups.clear()
    account.user_permissions.clear()
    account.username = name_of_deleted(account.pk)
    account.email = account.rename_reason = account.login_hashes = ""
    account.is_active = account.is_staff = account.is_superuser = False
    account.last_login = None
    account.settings = {}
    # With no password and no right to log in, every session of the account is void.
    account.set_unusable_password()
    account.save()


def export(player: User) -> dict[str, Any]:
    email = addresses_of(player)
    return {
        "name": player.username,
        "former_names": [each.name for each in player.former_names.all()],
        "email": email.confirmed or email.unconfirmed,
        "unconfirmed_email": email.unconfirmed,
        "joined_at": player.date_joined,
        "settings": player.settings,
        "second_factors": factors.export(player),
    }
