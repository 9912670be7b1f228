"""Finding, founding, joining and leaving clubs."""

import re
import unicodedata
from collections.abc import Collection

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.locks import lock_players
from accounts.models import Ban, User
from core.limits import HOUR, MINUTE, Limit
from core.refusals import Refusal
from games.models import Presence
from social import hooks
from social.clubs import names
from social.inbox import notices
from social.models import CODE_LENGTH, Club, Member, Notice

MAX_MEMBERS = 200
MAX_CLUBS_PER_PLAYER = 20
NEW_CLUBS = Limit("clubs", 20, HOUR, _("That is a lot of new clubs. Try again later."))
NEW_CLUBS_PER_ADDRESS = Limit(
    "address-clubs", 200, HOUR, _("Too many new clubs from your network. Try again later.")
)
CHANGES = Limit(
    "club-changes", 120, 10 * MINUTE, _("That is a lot of changes. Try again in a few minutes.")
)
GUESSES = Limit(
    "club-guesses", 100, 10 * MINUTE, _("Too many club links were wrong. Try again shortly.")
)


def of(player: User | None) -> list[Member]:
    """A player's memberships, oldest first."""
    mine = Member.objects.filter(user=player).select_related("club", "user")
    return list(mine.order_by("pk")) if player else []


def own_membership(typed: str, player: User | None) -> Member | None:
    """A link that has been replaced still serves those who are in the club."""
    code = _code_in(typed)
    return next((m for m in of(player) if code in (m.club.code, *m.club.former_codes)), None)


def membership(typed: str, player: User | None) -> Member:
    """To anyone else, a club is the same as no club."""
    if member := own_membership(typed, player):
        return member
    raise Refusal("not_found", _("You are not in a club with that code."), 404)


def by_link(typed: str, player: User | None, address: str) -> Club:
    """The club that a link lets this player into. Wrong guesses are counted."""
    if member := own_membership(typed, player):
        return member.club
    code = _code_in(typed)
    club = Club.objects.filter(code=code).first() if len(code) == CODE_LENGTH else None
    GUESSES.judge_guess(address, is_right=club is not None)
    if club is None:
        raise _no_club()
    return club


def in_good_standing(club: Club) -> QuerySet[Member]:
    """Its members, longest-standing first, less any who are banned."""
    banned = Ban.objects.active().values("user")
    return club.members.exclude(user__in=banned).select_related("user").order_by("pk")


def here_now(members: list[Member]) -> set[int]:
    """The ids of the players among them who have a page of the site open."""
    sockets = Presence.objects.filter(user__in=[member.user_id for member in members])
    return set(sockets.values_list("user", flat=True))


def create(owner: User, name: str, nickname: str, address: str) -> Club:
    NEW_CLUBS.spend(owner.pk)
    NEW_CLUBS_PER_ADDRESS.spend(address)
    with transaction.atomic():
        lock_players(owner.pk)
        club = Club.objects.create(name=name, owner=owner)
        _admit(club, owner, nickname)
    return club


def join(club: Club, player: User, nickname: str | None) -> Member:
    """For a member this only sets the nickname, and ``None`` keeps it."""
    CHANGES.spend(player.pk)
    with transaction.atomic():
        lock_players(player.pk)
        current = lock(club.pk)
        member = current.members.filter(user=player).first()
        if member is None:
            if current.code != club.code:
                raise _no_club()
            return _admit(current, player, nickname or "")
        if nickname is not None and (nickname or player.username) != member.name:
            member.nickname = names.nickname_for(player, current, nickname)
            member.save(update_fields=["nickname"])
        return member


def refuse_if_shut_out(club: Club, player: User | None) -> None:
    if player and club.removals.filter(user=player).exists():
        raise Refusal("removed", _("The owner has removed you from this club."), 403)
    if club.members.count() >= MAX_MEMBERS:
        sentence = _("This club is full: it has room for %(count)d members.")
        raise Refusal("full", sentence, 409, count=MAX_MEMBERS)
    if player and player.memberships.count() >= MAX_CLUBS_PER_PLAYER:
        sentence = _("You can be in %(count)d clubs at most. Leave one first.")
        raise Refusal("too_many_clubs", sentence, 409, count=MAX_CLUBS_PER_PLAYER)


@transaction.atomic
def leave(member: Member) -> None:
    """The last to leave takes the club with them."""
    lock_players(member.user_id)
    depart(member)


def depart(member: Member) -> None:
    for club in Club.objects.select_for_update(no_key=True).filter(pk=member.club_id):
        drop(club, member.user_id)
        if club.owner_id == member.user_id:
            if heir := heir_of(club):
                give(club, heir)
            else:
                delete(club)


def heir_of(club: Club) -> Member | None:
    """Who would own it if its owner left."""
    choices = (in_good_standing(club), club.members.order_by("pk"))
    return next(filter(None, (each.exclude(user=club.owner_id).first() for each in choices)), None)


def drop(club: Club, user_id: int) -> None:
    """Take a player out of a locked club, with what it had sent them, and they had sent it."""
    club.members.filter(user=user_id).delete()
    hooks.members_left(club)
    about = Notice.objects.filter(club=club)
    notices.withdraw(about.filter(user=user_id) | about.filter(sender=user_id))


def give(club: Club, heir: Member) -> None:
    club.owner_id = heir.user_id
    club.save(update_fields=["owner"])
    kind = Notice.Kind.CLUB_HANDED_ON
    notices.withdraw(Notice.objects.filter(club=club, kind=kind))
    notices.send(heir.user_id, kind, club=club)


def delete(club: Club) -> None:
    hooks.club_closing(club)
    notices.withdraw(Notice.objects.filter(club=club))
    club.delete()


def lock(club_id: int) -> Club:
    if club := Club.objects.select_for_update(no_key=True).filter(pk=club_id).first():
        return club
    raise _no_club()


def lock_clubs_of(user_ids: Collection[int]) -> None:
    theirs = Club.objects.filter(pk__in=Member.objects.filter(user__in=user_ids).values("club"))
    list(theirs.order_by("pk").select_for_update(no_key=True).values("pk"))


def _admit(club: Club, player: User, nickname: str) -> Member:
    refuse_if_shut_out(club, player)
    return club.members.create(user=player, nickname=names.nickname_for(player, club, nickname))


def _code_in(typed: str) -> str:
    """A chat program may take the next word into a link, with the space before it."""
    words = unicodedata.normalize("NFKC", typed).upper().split()
    parts = [re.sub(r"[\W_]", "", word) for word in words]
    return parts[0] if parts and len(parts[0]) == CODE_LENGTH else "".join(parts)


def _no_club() -> Refusal:
    return Refusal("not_found", _("No club has that link. Ask a member for the latest one."), 404)
