"""Rates each race and recording as it is decided, in the transaction that decides it."""

from typing import Any

from django.db.models import F
from django.dispatch import receiver

from accounts.models import Ban
from games import signals
from games.models import Game, Result
from games.races.state import RaceState
from games.review import ghosts
from matching import ratings, refunds, seeking, skill
from matching.models import Handicap, RatingChange, RecordedRace


@receiver(signals.settled)
def _settled(results: list[Result], race: RaceState | None, **_: Any) -> None:
    if race and race.rated_round:
        _rate_race(race)
    for result in sorted(results, key=lambda result: result.user_id):  # The order of the locks.
        if result.game.recording:
            _rate_recording(result.game)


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


def _rate_recording(game: Game) -> None:
    recorded = RecordedRace.objects.filter(game=game).first()
    if recorded is None or game.recording is None:
        return
    # From now on it is a challenge like any other, with a name and a review.
    Game.objects.filter(pk=game.pk).update(challenge=recorded.source_id)
    # It may have been given to someone whose network had just gone.
    is_unseen = not (game.last_seq or "seen" in game.recording) and game.status == "expired"
    # A ban ends the game, and calls it off as it would a live race.
    is_banned = Ban.objects.active().filter(user=game.user_id).exists()
    if is_unseen or is_banned or not recorded.rated:
        return
    gained = ratings.rate(
        ratings.lock([game.user_id])[game.user_id],
        skill.Skill(recorded.mu, recorded.sigma),
        ghosts.outcome_of(game, ghosts.Point(*game.recording["points"][-1])),
        kind=RatingChange.Kind.RECORDING,
        game=game,
        opponent_id=recorded.runner_id,
        opponent_game_id=recorded.source_id,
    )
    # The run may have been voided, or its runner banned, meanwhile.
    refunds.reconcile([game.user_id])
    Handicap.objects.get_or_create(pk=1)
    Handicap.objects.update(points=F("points") + skill.HANDICAP_RATE * gained)
