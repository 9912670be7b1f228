"""What becomes of clubs, notices and blocks when a player merges, leaves, is banned or purged."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import Ban, User
from games import news, signals
from games.models import ClearedNickname
from social import clubs, inbox, items
from social.models import Block, Club, Member, Notice, Removal

# A club that nobody joined in this time does not keep a guest who never played.
EMPTY_CLUB_GRACE = timedelta(days=30)


@receiver(signals.merged)
def _merged(guest: User, account: User, **_: Any) -> None:
    for club in _lock_clubs_of(guest):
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
    news.players_changed([account.pk])


def _merge_membership(club: Club, guest: User, account: User) -> None:
    """An account keeps its own place in a club, and cannot undo a removal by joining as a guest."""
    removal = club.removals.filter(user=account)
    if club.owner_id == guest.pk:
        removal.delete()
        club.owner = account
        club.save(update_fields=["owner"])
    if removal.exists():
        clubs.drop(club, guest.pk)
    elif club.members.filter(user=account).exists():
        club.members.filter(user=guest).delete()
    else:
        club.members.filter(user=guest).update(user=account)


@receiver(signals.account_closed)
def _account_closed(account: User, **_: Any) -> None:
    _lock_clubs_of(account)
    for member in clubs.of(account):
        clubs.leave(member)
    inbox.withdraw(Notice.objects.filter(Q(user=account) | Q(sender=account)))
    Block.objects.filter(Q(blocker=account) | Q(blocked=account)).delete()
    Removal.objects.filter(user=account).delete()


@receiver(post_save, sender=Ban)
@transaction.atomic
def _banned(instance: Ban, **_: Any) -> None:
    """Memberships stay, unseen while the ban lasts. A club cannot wait for its owner for good."""
    if not instance.is_active:
        return
    for club in _lock_clubs_of(instance.user) if instance.until is None else ():
        if club.owner_id == instance.user_id and (heir := clubs.in_good_standing(club).first()):
            clubs.give(club, heir)
    inbox.withdraw(Notice.objects.filter(sender=instance.user_id))


@receiver(post_save, sender=ClearedNickname)
def _nickname_cleared(instance: ClearedNickname, **_: Any) -> None:
    """Whether a moderator saw it in a club or in a room."""
    Member.objects.filter(user=instance.user_id, nickname=instance.nickname).update(nickname="")


@receiver(signals.exporting)
def _exported(player: User, **_: Any) -> dict[str, Any]:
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
            for member in clubs.of(player)
        ],
        "blocked": [{"name": each.blocked.username, "at": each.created_at} for each in blocks],
        "inbox": [item.view("") for item in items.of(player)],
    }


@receiver(signals.purging)
def _keeps_members(**_: Any) -> Exists:
    mates = Member.objects.filter(club=OuterRef("club")).exclude(pk=OuterRef("pk"))
    is_alive = Q(Exists(mates)) | Q(joined_at__gt=timezone.now() - EMPTY_CLUB_GRACE)
    return Exists(Member.objects.filter(is_alive, user=OuterRef("pk")))


def _lock_clubs_of(player: User) -> list[Club]:
    theirs = Club.objects.filter(pk__in=player.memberships.values("club"))
    return list(theirs.order_by("pk").select_for_update(no_key=True))
