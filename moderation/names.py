"""Taking a player's name or nickname away, and giving it back."""

from django.db import transaction

from accounts import hooks as account_hooks
from accounts.models import User
from accounts.names import guest_name, is_among, isolated, name_key
from core.refusals import Refusal
from games.models import Race, Report, Seat
from moderation import hooks, settling
from moderation.acts import lock, no_change, refuse_if_staff
from moderation.history import log
from social.inbox import notices
from social.models import Notice


@transaction.atomic
def rename(player: User, by: User, reason: str, name: str = "") -> None:
    """Remove the name that was reported or, if none was, the present one.

    A player who has changed it meanwhile keeps their new name, unless another is given.
    """
    refuse_if_staff(player, by)
    current = lock(player)
    if not current.is_active:
        raise no_change("That account is closed.")
    if name == current.username:
        raise no_change("That is the player's name already.")
    if name and User.objects.named_like(name).exclude(pk=player.pk).exists():
        raise Refusal("taken", "Another player has that name, or one like it.", 409)
    old_name, given_back = current.username, _is_removed(current, name)
    removed = [] if given_back else reported_names(current) or [old_name]
    if name or old_name in removed:
        account_hooks.rename(current, name or _unused_name(), reason)
        log(by, f"Renamed {isolated(old_name)} to {isolated(current.username)}", reason, current)
    else:
        notices.send(current.pk, Notice.Kind.NAME_REMOVED, reason=reason)
    for each in removed:
        hooks.remove_name(current, each, reason)
        if each != old_name:
            log(by, f"Removed the name {isolated(each)}", reason, current)
    settling.resolve_names(current, removed, by, reason)


@transaction.atomic
def clear_nickname(player: User, by: User, reason: str, nickname: str, race: Race | None) -> None:
    refuse_if_staff(player, by)
    lock(player)
    if not nickname or player.cleared_nicknames.filter(nickname=nickname).exists():
        raise no_change("That nickname has been cleared already.")
    hooks.clear_nickname(player, nickname, reason)
    log(by, f"Cleared the nickname {isolated(nickname)}", reason, *filter(None, [player, race]))
    settling.resolve_names(player, [nickname], by, reason)


def clear_reported_nickname(report: Report, by: User, reason: str) -> None:
    clear_nickname(report.player, by, reason, report.nickname, None)


def clear_nickname_in(race: Race, by: User, reason: str, nickname: str) -> None:
    seats = Seat.objects.filter(race=race).exclude(nickname="").select_related("user")
    seat = next((each for each in seats if name_key(each.nickname) == name_key(nickname)), None)
    if seat is None:
        raise Refusal("not_found", "Nobody in this race has that nickname.", 404)
    clear_nickname(seat.user, by, reason, seat.nickname, race)


@transaction.atomic
def give_back(player: User, by: User, reason: str, name: str) -> None:
    """Let a player have a nickname again, or choose a former name again."""
    refuse_if_staff(player, by)
    current = lock(player)
    cleared = [each for each in current.cleared_nicknames.all() if is_among(each.nickname, [name])]
    former = current.former_names.filter(name_key=name_key(name), removed=True)
    if not (former.update(removed=False) or cleared):
        raise no_change("No such name has been taken from this player.")
    for each in cleared:
        hooks.restore_nickname(each)
    log(by, f"Gave back the name {isolated(name)}", reason, current)


def reported_names(player: User) -> list[str]:
    """Their own names, in open reports, that have not been dealt with."""
    about = player.reports.filter(topic=Report.Topic.NAME, status=Report.Status.OPEN)
    seen = (player.name_at(each.created_at) for each in about.filter(nickname="", club_name=""))
    return [name for name in dict.fromkeys(seen) if not _is_removed(player, name)]


def _is_removed(player: User, name: str) -> bool:
    last = player.former_names.filter(name_key=name_key(name)).last()
    return bool(last and last.removed) and name_key(name) != player.name_key


def _unused_name() -> str:
    while User.objects.named_like(name := guest_name(4)).exists():
        pass
    return name
