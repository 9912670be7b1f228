"""Everything that happens when a name changes, or a moderator takes one away or gives it back."""

from django.db import transaction

from accounts import renaming
from accounts.models import NamesVersion, User
from games.models.race import ClearedNickname
from games.races import lifecycle as races
from pyramid_site.workflows.locks import lock_all_of
from social import lifecycle as social


@transaction.atomic
def rename(player: User, name: str, reason: str = "") -> None:
    _, open_races = lock_all_of(player.pk)
    renaming.replace_name(player, name, reason)
    NamesVersion.bump()
    show_afresh(player, open_races)


@transaction.atomic
def remove_name(player: User, name: str, reason: str) -> None:
    """Take a name that was the player's own, or their club's, from wherever else they use it."""
    _, open_races = lock_all_of(player.pk)
    renaming.bar_former_name(player, name)
    social.rename_clubs(player, name, reason)
    social.clear_nickname(player, name)
    races.clear_nickname(player, name)
    NamesVersion.bump()
    show_afresh(player, open_races)


@transaction.atomic
def clear_nickname(player: User, nickname: str, reason: str) -> None:
    """Take a nickname off all of a player's seats and clubs. They cannot take it again."""
    _, open_races = lock_all_of(player.pk)
    club_ids = social.clear_nickname(player, nickname)
    races.clear_nickname(player, nickname)
    player.cleared_nicknames.create(nickname=nickname, club_ids=club_ids)
    social.tell_of_cleared_nickname(player, club_ids, reason)
    NamesVersion.bump()
    show_afresh(player, open_races)


@transaction.atomic
def restore_nickname(cleared: ClearedNickname) -> None:
    """It returns in the clubs where it is still free. In a room its player can take it again."""
    lock_all_of(cleared.user_id)
    social.restore_nickname(cleared.user, cleared.nickname, cleared.club_ids)
    cleared.delete()


def show_afresh(player: User, open_races: list[int]) -> None:
    """For a locked player whose name may now be another's nickname."""
    social.keep_distinct(player)
    races.keep_distinct(player, open_races)
