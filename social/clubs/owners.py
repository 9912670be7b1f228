"""What a club's owner can do."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from accounts.bans import refuse_if_banned
from core.refusals import Refusal
from social import mates
from social.clubs import memberships, names
from social.models import Club, Member, new_code

FORMER_CODES_KEPT = 20


def rename(owner: Member, name: str) -> None:
    with _locked(owner) as club:
        names.refuse_if_removed(name, club)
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
        user_id = _other(club, member).user_id
        memberships.drop(club, user_id)
        club.removals.create(user_id=user_id)


def hand_on(owner: Member, member: Member) -> None:
    with _locked(owner) as club:
        memberships.give(club, _other(club, member))


def close(owner: Member) -> None:
    with _locked(owner) as club:
        memberships.delete(club)


@contextmanager
def _locked(owner: Member) -> Iterator[Club]:
    refuse_if_banned(owner.user)
    memberships.CHANGES.spend(owner.user_id)
    with transaction.atomic():
        club = memberships.lock(owner.club_id)
        if club.owner_id != owner.user_id:
            raise Refusal("not_owner", _("Only the club’s owner can do that."), 403)
        yield club


def _other(club: Club, member: Member) -> Member:
    if found := club.members.exclude(user=club.owner_id).filter(pk=member.pk).first():
        return found
    raise mates.no_such_mate()
