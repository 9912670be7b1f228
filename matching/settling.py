"""Rates each race as it is decided, in the transaction that decides it."""

from typing import Any

from django.dispatch import receiver

from games import signals
from games.races.state import RaceState
from matching import ratings, refunds, seeking, skill
from matching.models import RatingChange


@receiver(signals.settled)
def _settled(race: RaceState | None, **_: Any) -> None:
    if race and race.rated_round:
        _rate_race(race)


@receiver(signals.results_changed)
def _results_changed(user_ids: list[int], **_: Any) -> None:
    refunds.reconcile(user_ids)


@receiver(signals.called_off)
def _called_off(race: RaceState, **_: Any) -> None:
    if race.rated_round == 1 and race.reason in ("no_show", "banned"):
        seeking.after_no_show(race)


def _rate_race(race: RaceState) -> None:
    locked = ratings.lock([seat.user_id for seat in race.seats if seat.is_active])
    before = {user_id: rating.as_skill for user_id, rating in locked.items()}
    games = RatingChange.objects.filter(game__in=[seat.game_id for seat in race.seats])
    waived = set(games.values_list("game", flat=True))
    for seat, other in zip(race.seats, reversed(race.seats), strict=True):
        if seat.is_active and seat.game_id not in waived:
            ratings.rate(
                locked[seat.user_id],
                before.get(other.user_id, skill.Skill()),
                race.outcome_for(seat),
                kind=RatingChange.Kind.RACE,
                game_id=seat.game_id,
                opponent_id=other.user_id,
                opponent_game_id=other.game_id,
            )
    if any(seat.is_void for seat in race.seats):
        refunds.reconcile(list(locked))
