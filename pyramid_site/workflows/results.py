"""Everything that happens when a game ends, and when its result is changed later.

A game ends in ``games/play/finish.py``, and a race is decided in ``games/races/store.py``. They
store the results, with the outcome of any contest, tell the sockets, and call these.
"""

from django.db import transaction
from django.utils import timezone

from accounts.locks import take_turn
from accounts.models import User
from games.models import Deal, Game, Race, Result
from games.races import commands, loading
from games.races.state import RaceState
from leaderboard import late_verdicts, storage, summaries
from leaderboard.ratings import changes, proving, refunds
from moderation import flags, win_trading
from pyramid_site.workflows.follow_ups import after_commit
from social.inbox import notices
from social.matching import seeking


def finish_games(results: list[Result], race: RaceState | None) -> None:
    """Games have ended, or ``race`` has just been decided, or both. Each is told of once.

    This is inside the last move's transaction, so whatever can wait follows the commit.
    """
    duellists = [seat.user_id for seat in race.seats] if race and not race.is_room else []
    rated = race if race and race.is_rated else None
    storage.lock({*duellists, *(result.user_id for result in results)})
    out_of_order = summaries.add(results, race)
    ratings = changes.rate_race(rated) if rated else []
    for result in (each for each in results if each.game.mode == Game.Mode.RATED):
        ratings += changes.rate_against_computer(result)
    held = [each.user_id for each in results if each.is_held]
    after_commit(
        {
            summaries.rebuild: out_of_order,
            proving.review: [*held, *(each.pk for each in ratings if proving.is_due(each))],
            refunds.reconcile: duellists if rated and rated.has_void else [],
            flags.check_win: [each.pk for each in results if flags.is_ranked_win(each)],
            win_trading.check: [rated.id] if rated and win_trading.looks_thrown(rated) else [],
            win_trading.check_feeding: win_trading.beat_a_newcomer(rated, ratings) if rated else [],
            notices.tell_challenger: [
                each.pk for each in results if each.game.mode == Game.Mode.CHALLENGE
            ],
        }
    )


def cancel_race(before: RaceState, race: RaceState) -> None:
    """A race has been called off, in its lobby or later. Its open games have ended already."""
    if race.is_rated and race.reason == Race.Reason.NO_SHOW:
        seeking.after_no_show(race)
    notices.invitations_lapsed(race.id)
    # Until a game of it has ended, a race is in nobody's figures.
    if any(seat.time_ms is not None for seat in before.seats):
        players = [seat.user_id for seat in race.seats]
        after_commit(
            {
                summaries.rebuild: players,
                refunds.reconcile: players if race.is_rated else [],
                commands.recount_series: [race.id],
            },
            wait=race.reason == Race.Reason.MODERATOR,
        )


@transaction.atomic
def set_void(result: Result, by: User | None, reason: str) -> bool:
    """Void a result or, by nobody, restore it. False if it was so already."""
    take_turn()
    race_ids = [result.game.seat.race_id] if result.game.seat else []
    for race_id in race_ids:
        loading.lock(race_id)  # Or it might be decided as if this had not happened.
    row = Result.objects.filter(pk=result.pk, voided_at__isnull=by is not None)
    if not row.update(voided_at=timezone.now() if by else None, voided_by=by, void_reason=reason):
        return False
    result.refresh_from_db()  # A log-in may have moved it.
    after_commit(
        {
            summaries.rebuild: result.players,
            refunds.reconcile: [result.user_id],
            commands.recount_series: race_ids,
        },
        wait=True,
    )
    return True


@transaction.atomic
def set_held(result: Result, is_held: bool) -> bool:
    """Let a win that was held onto the boards, or hold it again. False if it was so already."""
    take_turn()
    if not Result.objects.filter(pk=result.pk, is_held=not is_held).update(is_held=is_held):
        return False
    result.refresh_from_db()
    after_commit({summaries.rebuild: [result.user_id], proving.review: [result.user_id]}, wait=True)
    return True


def solve_deal(deal: Deal, is_new_verdict: bool) -> None:
    """A deal has got its verdict or its fewest moves, perhaps after games on it ended."""
    storage.lock(set(deal.games.values_list("user", flat=True)))  # Their pages show both.
    if is_new_verdict and deal.verdict == Deal.Verdict.UNWINNABLE:
        late_verdicts.discount_unwinnable_losses(deal)
    if deal.fewest_moves and hasattr(deal, "daily"):
        after_commit({flags.check_earlier_wins: [deal.pk]})
