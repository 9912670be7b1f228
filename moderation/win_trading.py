"""Flags two players who keep throwing rated races to each other, and one whom newcomers feed.

On a small site the same two meet often, so meeting is no evidence. Losing without trying is.
"""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.locks import lock_players
from games.models import Report
from games.models.report import OPPONENT
from games.races import loading
from games.races.state import RaceState
from leaderboard.ratings import changes
from leaderboard.ratings.models import Rating, RatingChange
from leaderboard.ratings.newcomers import MAX_THROWN_CARDS, MIN_THROWN, evidence_of_feeding

WITHIN = timedelta(days=7)


def looks_thrown(race: RaceState) -> bool:
    return any(seat.place == 2 and seat.cleared <= MAX_THROWN_CARDS for seat in race.seats)


@transaction.atomic
def check(race_id: int) -> None:
    race = loading.load(race_id)
    lock_players(*(seat.user_id for seat in race.seats), may_be_closed=True)
    since, (one, other) = timezone.now() - WITHIN, race.seats
    between = RatingChange.objects.filter(
        Q(user=one.user_id, opponent=other.user_id) | Q(user=other.user_id, opponent=one.user_id),
        kind=RatingChange.Kind.RACE,
        outcome="lost",
        at__gt=since,
    )
    thrown = list(between.filter(game__cleared__lte=MAX_THROWN_CARDS).values_list("user"))
    if len(thrown) < MIN_THROWN:
        return
    for seat, rival in ((one, other), (other, one)):
        flags = Report.objects.filter(topic=Report.Topic.FLAG, player=seat.user_id, game=None)
        if flags.filter(created_at__gt=since, race__seats__user=rival.user_id).exists():
            continue
        details = (
            f"Trading wins: in {len(thrown)} of {between.count()} rated races with "
            f"{OPPONENT} in {WITHIN.days} days, the loser cleared at most "
            f"{MAX_THROWN_CARDS} cards. This player lost {thrown.count((seat.user_id,))} of those."
        )
        Report.objects.create(
            topic=Report.Topic.FLAG, player_id=seat.user_id, race_id=race.id, details=details
        )


def beat_a_newcomer(race: RaceState, ratings: list[Rating]) -> list[int]:
    regulars = {each.pk for each in ratings if each.is_regular}
    is_new = any(seat.place == 2 and seat.user_id not in regulars for seat in race.seats)
    return [seat.user_id for seat in race.seats if is_new and seat.place == 1]


def check_feeding(user_id: int) -> None:
    since = timezone.now() - WITHIN
    recent = RatingChange.objects.filter(user=user_id, against_newcomer=True, at__gt=since)
    races = list(changes.standing(recent).values_list("pk", "outcome", "opponent_game__cleared"))
    beaten = [cards or 0 for _, outcome, cards in races if outcome == "won"]
    if not (details := evidence_of_feeding(beaten, len(races))):
        return
    with transaction.atomic():
        lock_players(user_id, may_be_closed=True)
        about = {"topic": Report.Topic.FLAG, "player_id": user_id, "game": None, "race": None}
        earlier = Report.objects.filter(**about, created_at__gt=since)
        if not earlier.exists():
            Report.objects.create(**about, details=details)
        earlier.filter(status=Report.Status.OPEN).update(details=details)
