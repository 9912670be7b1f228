"""What becomes of clubs, notices and blocks when a player merges, leaves, is banned or purged."""

from datetime import timedelta
from typing import Any

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from accounts.models import Ban, User
from accounts.names import is_among
from games import events
from social.clubs import memberships, names
from social.inbox import items, notices
from social.models import Block, Club, Member, Notice, Removal

# A club that nobody joined in this time does not keep a guest who never played.
EMPTY_CLUB_GRACE = timedelta(days=30)


def merge(guest: User, account: User) -> None:
    for club in Club.objects.filter(members__user=guest):
        _merge_membership(club, guest, account)
    shut_out = Removal.objects.filter(user=account).values("club")
    theirs = Removal.objects.filter(user=guest)
    theirs.exclude(club__in=shut_out).exclude(club__members__user=account).update(user=account)
    theirs.delete()

    for own, other in (("blocker", "blocked"), ("blocked", "blocker")):
        known = Block.objects.filter(**{own: account}).values(other)
        blocks = Block.objects.filter(**{own: guest})
        blocks.filter(Q(**{other: account}) | Q(**{f"{other}__in": known})).delete()
        blocks.update(**{own: account})
    Notice.objects.filter(user=guest).update(user=account)
    Notice.objects.filter(sender=guest).update(sender=account)
    account.notices.filter(sender=account).delete()
    events.players_changed([account.pk])


def _merge_membership(club: Club, guest: User, account: User) -> None:
    """An account keeps its own place in a club, and cannot undo a removal by joining as a guest."""
    removal = club.removals.filter(user=account)
    if club.owner_id == guest.pk:
        removal.delete()
        club.owner = account
        club.save(update_fields=["owner"])
    if removal.exists():
        memberships.drop(club, guest.pk)
    elif club.members.filter(user=account).exists():
        club.members.filter(user=guest).delete()
    else:
        club.members.filter(user=guest).update(user=account)


def close(account: User) -> None:
    for member in memberships.of(account):
        memberships.depart(member)
    notices.withdraw(Notice.objects.filter(Q(user=account) | Q(sender=account)))
    Block.objects.filter(Q(blocker=account) | Q(blocked=account)).delete()
    Removal.objects.filter(user=account).delete()


def ban(issued: Ban) -> None:
    """Memberships stay, unseen while the ban lasts. A club cannot wait for its owner for good."""
    for club in Club.objects.filter(owner=issued.user_id) if issued.until is None else ():
        if heir := memberships.in_good_standing(club).first():
            memberships.give(club, heir)
    notices.withdraw(Notice.objects.filter(sender=issued.user_id))


def clear_nickname(player: User, nickname: str) -> list[int]:
    """With those that could pass for it. Gives the ids of the clubs where it was in use."""
    for removal in Removal.objects.filter(user=player):
        if is_among(removal.nickname, [nickname]):
            Removal.objects.filter(pk=removal.pk).update(nickname="")
    club_ids = [m.club_id for m in player.memberships.all() if is_among(m.nickname, [nickname])]
    player.memberships.filter(club__in=club_ids).update(nickname="")
    return club_ids


def tell_of_cleared_nickname(player: User, club_ids: list[int], reason: str) -> None:
    club_id = club_ids[0] if club_ids else None
    notices.send(player.pk, Notice.Kind.NICKNAME_REMOVED, club_id=club_id, reason=reason)


def restore_nickname(player: User, nickname: str, club_ids: list[int]) -> None:
    for member in player.memberships.filter(club__in=club_ids, nickname=""):
        if not is_among(nickname, names.others_in(member.club, player)):
            Member.objects.filter(pk=member.pk).update(nickname=nickname)


def rename_clubs(owner: User, name: str, reason: str) -> None:
    for club in Club.objects.filter(owner=owner):
        if is_among(club.name, [name]):
            names.take_away(club, reason)


def keep_distinct(player: User) -> None:
    names.keep_distinct(player.memberships.all())


def export(player: User) -> dict[str, Any]:
    blocks = Block.objects.filter(blocker=player).select_related("blocked").order_by("pk")
    return {
        "private_profile": player.is_private,
        "clubs": [
            {
                "name": member.club.name,
                "nickname": member.name,
                "owner": member.is_owner,
                "joined_at": member.joined_at,
            }
            for member in memberships.of(player)
        ],
        "blocked": [{"name": each.blocked.username, "at": each.created_at} for each in blocks],
        "inbox": [item.view("") for item in items.of(player)],
    }


def keeps_guest() -> Exists:
    mates = Member.objects.filter(club=OuterRef("club")).exclude(pk=OuterRef("pk"))
    is_alive = Q(Exists(mates)) | Q(joined_at__gt=timezone.now() - EMPTY_CLUB_GRACE)
    return Exists(Member.objects.filter(is_alive, user=OuterRef("pk")))
