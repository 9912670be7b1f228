"""What a moderator can do. Each act is logged, with who and why, in its own transaction."""

from datetime import timedelta

from django.contrib.auth.models import Group
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.bans import term
from accounts.locks import gone, lock_players, take_turn
from accounts.models import Ban, User
from accounts.names import isolated
from accounts.resetting import reset_path
from accounts.second_factor import factors
from core.refusals import Refusal
from games.deals import daily, solver_pool
from games.models import DailyDeal, Race, Report, Result
from games.races import loading, store
from games.solver import dealing
from moderation import hooks, settling
from moderation.history import log

MODERATORS = "Moderators"


@transaction.atomic
def void(result: Result, by: User, reason: str) -> None:
    _refuse_unless_onlooker(result, by)
    if not hooks.set_void(result, by, reason):
        raise no_change("That result is void already.")
    log(by, f"Voided the result of {result.game.public_id}", reason, result, result.user)


@transaction.atomic
def restore(result: Result, by: User, reason: str) -> None:
    _refuse_unless_onlooker(result, by)
    if not hooks.set_void(result, None, ""):
        raise no_change("That result is not void.")
    log(by, f"Restored the result of {result.game.public_id}", reason, result, result.user)


@transaction.atomic
def accept(result: Result, by: User, reason: str) -> None:
    _refuse_unless_onlooker(result, by)
    if not hooks.set_held(result, False):
        raise no_change("That result is not held.")
    log(by, f"Accepted the result of {result.game.public_id}", reason, result, result.user)


@transaction.atomic
def hold_again(result: Result, by: User, reason: str) -> None:
    _refuse_unless_onlooker(result, by)
    if not hooks.set_held(result, True):
        raise no_change("That result is held already.")
    log(by, f"Held the result of {result.game.public_id}", reason, result, result.user)


@transaction.atomic
def ban(
    player: User, by: User, reason: str, length: timedelta | None, for_cheating: bool = True
) -> Ban:
    """Ban a player for a time, or with no length for good."""
    refuse_if_staff(player, by)
    if player == by:
        raise Refusal("forbidden", "You cannot ban yourself.", 403)
    losses = by.rating_changes.filter(opponent=player, outcome="lost")
    if for_cheating and not by.is_superuser and losses.exists():
        raise Refusal(
            "forbidden", "That would refund your own points: leave it to a superuser.", 403
        )
    if not lock(player).is_active:
        raise no_change("That account is closed.")
    if Ban.objects.active().filter(user=player).exists():
        name = isolated(player.username)
        raise no_change(f"{name} is banned already. To change the term, lift that ban first.")
    until = timezone.now() + length if length else None
    issued = Ban.objects.create(
        user=player, reason=reason, until=until, issued_by=by, for_cheating=for_cheating
    )
    log(by, f"Banned {term(issued)}", reason, player, issued)
    hooks.apply_ban(issued)
    return issued


@transaction.atomic
def lift(issued: Ban, by: User, reason: str) -> None:
    player = issued.user
    refuse_if_staff(player, by)
    lock(player)
    if not Ban.objects.active().filter(pk=issued.pk).exists():
        raise no_change("That ban is no longer in force.")
    issued.lifted_at, issued.lifted_by = timezone.now(), by
    issued.save(update_fields=["lifted_at", "lifted_by"])
    log(by, "Lifted the ban", reason, player, issued)
    hooks.apply_ban(issued)


@transaction.atomic
def cancel_race(race: Race, by: User, reason: str) -> None:
    take_turn()
    locked = loading.lock(race.pk)
    for player in User.objects.filter(seats__race=race):
        refuse_unless_impartial(player, by)
    if locked.closed == Race.Closed.CANCELLED:
        raise no_change("That race is cancelled already.")
    store.save(locked, locked.cancel("moderator", timezone.now()))
    log(by, "Cancelled the race", reason, race)


def replace_daily(day: DailyDeal, by: User, reason: str) -> None:
    """Deal a future date afresh, as hard as its weekday asks."""
    graded = solver_pool.AWAITED.run(dealing.graded_deal, daily.GRADES[day.date.weekday()])
    with transaction.atomic():
        locked = DailyDeal.objects.select_for_update().get(pk=day.pk)
        if locked.date <= daily.today():
            raise no_change("Only a daily whose date has not begun can be replaced.")
        unseen, locked.deal = locked.deal, daily.deal_of(graded)
        locked.save(update_fields=["deal"])
        unseen.delete()
        log(by, "Replaced the deal", reason, locked)


@transaction.atomic
def set_status(report: Report, by: User, reason: str, status: Report.Status) -> None:
    """Resolve or dismiss an open report, or open a closed one again."""
    refuse_unless_impartial(report.player, by)
    take_turn()
    if status != Report.Status.OPEN:
        if not settling.close([report], status, by, reason):
            raise no_change("That report is closed already.")
    elif Report.objects.filter(pk=report.pk).exclude(status=status).update(status=status):
        log(by, "Reopened the report", reason, report)
    else:
        raise no_change("That report is open already.")


@transaction.atomic
def set_moderator(player: User, by: User, reason: str, appointed: bool) -> None:
    if not by.is_superuser:
        raise Refusal("forbidden", "Only a superuser can appoint or remove a moderator.", 403)
    if player.is_guest or player.is_superuser:
        raise no_change("Only an ordinary account can be a moderator.")
    group = Group.objects.get(name=MODERATORS)
    (player.groups.add if appointed else player.groups.remove)(group)
    player.is_staff = appointed
    player.save(update_fields=["is_staff"])
    log(by, "Appointed as a moderator" if appointed else "Removed as a moderator", reason, player)


def can_be_reset(player: User) -> bool:
    return player.is_active and not (player.is_guest or player.is_superuser)


def make_reset_link(player: User, by: User, reason: str) -> str:
    if not by.is_superuser:
        raise Refusal("forbidden", "Only a superuser can make a reset link.", 403)
    if not can_be_reset(player):
        raise no_change("A guest, a closed account and a superuser get no reset link.")
    log(by, "Made a link to reset the password", reason, player)
    return reset_path(player)


@transaction.atomic
def remove_second_factor(player: User, by: User, reason: str) -> None:
    if not by.is_superuser or player.is_superuser:
        raise Refusal("forbidden", "Only a superuser can do that, and not for a superuser.", 403)
    if not factors.remove_all(player):
        raise no_change("That account has no second factor.")
    log(by, "Removed the second factor", reason, player)


def may_touch(player: User, by: User) -> bool:
    return by.is_superuser or not (player.is_staff or player.is_superuser)


def refuse_if_staff(player: User, by: User) -> None:
    if not may_touch(player, by):
        raise Refusal(
            "forbidden", f"{isolated(player.username)} is staff. Only a superuser can do that.", 403
        )


def refuse_unless_impartial(player: User, by: User) -> None:
    if player == by and not by.is_superuser:
        raise Refusal("forbidden", "That concerns you, so leave it to a superuser.", 403)
    refuse_if_staff(player, by)


def may_judge(result: Result, by: User) -> bool:
    return by.is_superuser or (may_touch(result.user, by) and not _played_against(result, by))


def _refuse_unless_onlooker(result: Result, by: User) -> None:
    try:
        player = result.user
    except User.DoesNotExist:
        raise gone() from None
    refuse_unless_impartial(player, by)
    if not may_judge(result, by):
        raise Refusal("forbidden", "You played against that game, so leave it to a superuser.", 403)


def _played_against(result: Result, by: User) -> bool:
    """In its race, or on either side of a challenge."""
    game = result.game
    if game.seat:
        return by.games.filter(seat__race=game.seat.race_id).exists()
    return by.games.filter(Q(challenge=game) | Q(pk=game.challenge_id or 0)).exists()


def lock(player: User) -> User:
    take_turn()
    try:
        return lock_players(player.pk, may_be_closed=True)[0]
    except Refusal:
        raise no_change("That guest has just become an account, or been removed.") from None


def no_change(message: str) -> Refusal:
    return Refusal("no_change", message, 409)
