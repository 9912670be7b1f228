"""A club's room, to which all its members are invited."""

from django.db import transaction

from accounts.locks import lock_players
from accounts.models import User
from games.engine import Rules
from games.models import Race
from games.races import commands
from games.races.room import MAX_SEATS
from social.clubs import memberships
from social.inbox import invitations, notices
from social.inbox.invitations import INVITE
from social.models import Block, Club, Member, Notice


def open_room(member: Member, rules: Rules, address: str) -> Race:
    """Seat a member in the club's room. If none is going, open one and invite the others."""
    player = member.user
    if not (room := room_of(member.club)):
        invitations.count(player, f"club:{member.club_id}")
        nickname = invitations.allowed_nickname(member.nickname, player)
        lobby = commands.create(player, rules, address, MAX_SEATS, nickname)
        with transaction.atomic():
            lock_players(player.pk)
            club = memberships.lock(member.club_id)
            if not (room := room_of(club)):
                _invite_club(club, player, lobby.id)
                return Race.objects.get(pk=lobby.id)
        invitations.discard(lobby.id)
    return invitations.seat(room, player, member.nickname)


def room_of(club: Club) -> Race | None:
    """The first round of the club's room, while it is going."""
    return club.room if club.room and invitations.is_going(club.room) else None


def nickname_in(room_id: int, player: User | None) -> str | None:
    """What a member is called in the club whose room this is."""
    member = player.memberships.filter(club__room=room_id).first() if player else None
    return (member.nickname or None) if member else None


def _invite_club(club: Club, player: User, race_id: int) -> None:
    club.room_id = race_id
    club.save(update_fields=["room"])
    notices.withdraw(Notice.objects.filter(kind=INVITE, club=club))
    mates = set(memberships.in_good_standing(club).values_list("user", flat=True))
    invited = mates - Block.apart_from(player.pk) - {player.pk}
    notices.send_to_all(invited, INVITE, sender=player, club=club, race_id=race_id)
