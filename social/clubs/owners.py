"""What a club's owner can do."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from accounts.bans import refuse_if_banned
from accounts.locks import lock_players
from core.refusals import Refusal
from games.races import removals as room_removals
from social import mates
from social.clubs import memberships, names
from social.inbox.invitations import allowed_nickname
from social.models import Club, Member, new_code

FORMER_CODES_KEPT = 20


def rename(owner: Member, name: str) -> None:
    with _locked(owner) as club:
        club.name = name
        club.save(update_fields=["name"])


def replace_link(owner: Member) -> Club:
    """Those who were removed do not know the new link, so sending it to them lets them back."""
    with _locked(owner) as club:
        club.former_codes = [*club.former_codes, club.code][-FORMER_CODES_KEPT:]
        club.code = new_code()
        club.save(update_fields=["code", "former_codes"])
        club.removals.all().delete()
    return club


def remove(owner: Member, member: Member) -> None:
    with _locked(owner) as club:
        removed = _other(club, member)
        memberships.drop(club, removed.user_id)
        club.removals.create(user_id=removed.user_id, nickname=removed.nickname)
        if club.room:
            room_removals.expel(club.room, removed.user_id)


def undo_removal(owner: Member, removal_id: int) -> Member:
    """The player is a member again, under the nickname that they had if they still may be."""
    found = owner.club.removals.filter(pk=removal_id)
    with _locked(owner, *found.values_list("user", flat=True)) as club:
        if (removal := found.select_related("user").first()) is None:
            raise Refusal("not_found", _("That player is no longer kept out."), 404)
        player, nickname = removal.user, removal.nickname
        removal.delete()
        memberships.refuse_if_shut_out(club, player)
        back = club.members.create(user=player, nickname=allowed_nickname(nickname, player))
        names.keep_distinct(club.members.filter(pk=back.pk))
        if club.room:
            room_removals.readmit(club.room, player.pk)
    return back


def hand_on(owner: Member, member: Member) -> None:
    with _locked(owner) as club:
        memberships.give(club, _other(club, member))


def close(owner: Member) -> None:
    with _locked(owner) as club:
        memberships.delete(club)


@contextmanager
def _locked(owner: Member, *user_ids: int) -> Iterator[Club]:
    refuse_if_banned(owner.user)
    memberships.CHANGES.spend(owner.user_id)
    with transaction.atomic():
        if user_ids:
            lock_players(*user_ids)
        club = memberships.lock(owner.club_id)
        if club.owner_id != owner.user_id:
            raise Refusal("not_owner", _("Only the club’s owner can do that."), 403)
        yield club


def _other(club: Club, member: Member) -> Member:
    if found := club.members.exclude(user=club.owner_id).filter(pk=member.pk).first():
        return found
    raise mates.no_such_mate()
