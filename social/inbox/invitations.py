"""Inviting a past opponent or a club mate to a duel, and answering any invitation."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.bans import active_ban
from accounts.locks import lock_players
from accounts.models import User
from core.limits import MINUTE, Limit
from core.refusals import Refusal
from games import events
from games.engine import Rules
from games.models import Presence, Race
from games.races import commands, nicknames, store
from leaderboard.models import Rivalry
from social import mates
from social.inbox import notices
from social.models import Block, Member, Notice

ASK_AGAIN_AFTER = timedelta(seconds=60)
# A room that everyone has been away from for longer is over.
STEPPING_OUT = timedelta(minutes=10)
INVITE = Notice.Kind.RACE_INVITE
INVITATIONS = Limit(
    "invitations", 40, 10 * MINUTE, _("That is a lot of invitations. Try again in a few minutes.")
)
INVITATIONS_TO_ONE = Limit(
    "invitations-to", 10, 10 * MINUTE, _("You have invited them many times. Try again shortly.")
)


def have_met(player: User | OuterRef, other: User | OuterRef) -> Q:
    """The condition that two players are past opponents or club mates."""
    raced = Rivalry.objects.filter(user=player, opponent=other)
    mates = Member.objects.filter(user=other, club__members__user=player)
    return Q(Exists(raced)) | Q(Exists(mates))


def may_invite(player: User, other: User) -> bool:
    known = User.objects.filter(have_met(player, other), pk=other.pk, is_active=True)
    if other == player or not known.exists():
        return False
    return not active_ban(other) and other.pk not in Block.apart_from(player.pk)


def invite(player: User, other: User, rules: Rules, address: str) -> Race:
    """The lobby for these two. However often either of them asks, there is one."""
    _refuse_unless_invitable(player, other)
    if notice := _open_between(player, other):
        return _take_up(notice, player)
    count(player, f"player:{other.pk}")
    nickname = allowed_nickname(mates.nickname_between(other, player), player)
    # With no lock held, since the deal may take the solver a moment.
    lobby = commands.create(player, rules, address, nickname=nickname)
    with transaction.atomic():
        lock_players(player.pk, other.pk)
        _refuse_unless_invitable(player, other)
        if not (notice := _open_between(player, other)):
            _send(player, other, lobby.id)
            return Race.objects.get(pk=lobby.id)
    discard(lobby.id)
    return _take_up(notice, player)


def state_of(race: Race, invited: int) -> str:
    """Of an invitation: ``open``; ``challenge`` if its sender played alone; else ``closed``."""
    if race.challenge_id:
        return "challenge"
    if race.is_room:
        return "open" if is_going(race) else "closed"
    is_lobby = race.phase == "lobby" and race.lobby_until > timezone.now()
    has_room = is_lobby and race.seats.exclude(user=invited).count() < race.capacity
    return "open" if has_room else "closed"


def accept(notice: Notice, player: User) -> Race:
    assert notice.race is not None
    assert notice.sender is not None
    notices.mark_read(player, [notice.pk])
    state = state_of(notice.race, player.pk)
    if state == "challenge" or (state == "closed" and player.seats.filter(race=notice.race)):
        return notice.race
    if state == "closed":
        raise Refusal("closed", _("That invitation is no longer open."), 409)
    member = player.memberships.filter(club=notice.club_id).first()
    nickname = member.nickname if member else mates.nickname_between(notice.sender, player)
    return seat(notice.race, player, nickname)


def decline(notice: Notice) -> None:
    Notice.objects.filter(pk=notice.pk).update(read=True, declined=True)
    events.players_changed([notice.user_id])
    if notice.sender_id and not notice.club_id:
        events.players_changed([notice.sender_id])


def _refuse_unless_invitable(player: User, other: User) -> None:
    if not may_invite(player, other):
        raise cannot_invite()


def cannot_invite() -> Refusal:
    """The same for every cause, so that it gives away neither a block nor a ban."""
    return Refusal("cannot_invite", _("You cannot invite that player."), 403)


def _open_between(player: User, other: User) -> Notice | None:
    personal = Notice.objects.filter(kind=INVITE, club=None).select_related("race", "user")
    both = personal.filter(user__in=[player, other], sender__in=[player, other])
    still_open = (
        n for n in both.order_by("pk") if n.race and state_of(n.race, n.user_id) == "open"
    )
    return next(still_open, None)


def _take_up(notice: Notice, player: User) -> Race:
    """Accept theirs, or go back to one's own, which asks again unless it has only just asked."""
    assert notice.race is not None
    if notice.user == player:
        return accept(notice, player)
    if notice.read or notice.at + ASK_AGAIN_AFTER < timezone.now():
        count(player, f"player:{notice.user_id}")
        with transaction.atomic():
            lock_players(player.pk, notice.user.pk)
            _send(player, notice.user, notice.race.pk)
    return notice.race


def _send(player: User, other: User, race_id: int) -> None:
    other.notices.filter(kind=INVITE, sender=player, club=None).delete()
    notices.send(other.pk, INVITE, sender=player, race_id=race_id)
    events.players_changed([player.pk])


def seat(race: Race, player: User, nickname: str) -> Race:
    """A nickname that cannot be had there keeps nobody out."""
    try:
        commands.join(race.current_round().pk, player, allowed_nickname(nickname, player) or None)
    except Refusal as refusal:
        if refusal.code not in ("name_taken", "bad_name"):
            raise
        commands.join(race.current_round().pk, player)
    invitations = player.notices.filter(race=race)
    if invitations.update(read=True, declined=False):
        events.players_changed([player.pk, *invitations.values_list("sender", flat=True)])
    return race


def allowed_nickname(nickname: str, player: User) -> str:
    with suppress(Refusal):
        return nicknames.allowed(nickname, player)
    return ""


def is_going(room: Race) -> bool:
    """A locked room is its host's affair, and leaves the club free to open another.

    So does one with no round or newcomer for an hour: a tab left open overnight is no company.
    """
    latest, now = room.current_round(), timezone.now()
    is_over = latest.closed == Race.Closed.CANCELLED or latest.is_last_round
    if is_over or latest.locked or latest.lobby_until <= now:
        return False
    if latest.starts_at is None:
        return True  # Its link is out, wherever its opener has gone for the moment.
    has_just_left = latest.seats.filter(left=False, away_since__gt=now - STEPPING_OUT)
    return Presence.objects.filter(race=latest).exists() or has_just_left.exists()


def count(player: User, whom: str) -> None:
    INVITATIONS.spend(player.pk)
    INVITATIONS_TO_ONE.spend(f"{player.pk}:{whom}")


def discard(race_id: int) -> None:
    """A lobby that was opened a moment after another for the same players."""
    store.change(race_id, lambda race, now: race.cancel("host_left", now))
