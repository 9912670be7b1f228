"""One player's figures under one set of rules. Each read is bounded, however much they play."""

from dataclasses import dataclass
from statistics import fmean, median
from typing import Any

from django.db import models
from django.db.models import Case, F, Q, Value, When
from django.db.models.functions import Coalesce

from accounts.models import User
from games.engine import Rules
from games.models import Game, Result
from games.play import counting, visibility
from games.play.counting import Count
from leaderboard import charts, paging
from leaderboard.models import Rivalry, Tally

RECENT = 100
HISTORY_ROWS = 20
RIVAL_ROWS = 10
PODIUM = 3


@dataclass(frozen=True)
class Form:
    """How the latest games have gone."""

    rate: charts.RateChart | None
    times: charts.TimeChart | None
    typical_ms: int | None
    extra_moves: float | None


def tallies(player: User) -> list[Tally]:
    """For each set of rules played, the latest first."""
    latest_first = F("last_ended_at").desc(nulls_first=True)  # None: its first race goes on.
    if found := list(Tally.objects.filter(user=player).order_by(latest_first, "rules")):
        return found
    # Games that count for nothing still have their history.
    uncounted = counting.listed(user=player).values_list("rules", flat=True)
    return [Tally(rules=rules) for rules in uncounted.order_by("rules").distinct()]


def race_record(under: list[Tally]) -> tuple[int, ...]:
    """Races won, lost and drawn in all."""
    records = ((tally.races_won, tally.races_lost, tally.races_drawn) for tally in under)
    return tuple(map(sum, zip(*records, strict=True)))


def room_record(player: User) -> dict[str, int]:
    """Rooms and rounds played, rounds won and podiums, under any rules."""
    rounds = Result.objects.filter(
        user=player, field_size__isnull=False, place__isnull=False, voided_at=None, moves__gt=0
    )
    room = Coalesce("game__seat__race__first_round", "game__seat__race")
    return rounds.aggregate(
        rooms=models.Count(room, distinct=True),
        rounds=models.Count("pk"),
        wins=models.Count("pk", filter=Q(game__seat__race__winner=F("game__seat__number"))),
        podiums=models.Count("pk", filter=Q(place__lte=PODIUM, cleared__gt=0)),
    )


def form(player: User, rules: str) -> Form:
    latest = counting.results(user=player, rules=rules).order_by("-ended_at", "-pk")
    decided = latest.filter(counts_as__in=[Count.WIN, Count.LOSS])
    outcomes = list(decided.values_list("outcome", flat=True)[:RECENT])
    rate = charts.rate_chart([outcome == Game.Status.WON for outcome in reversed(outcomes)])
    won = latest.filter(counts_as=Count.WIN, clock_ran_back=False, is_held=False)
    wins = list(won.values_list("time_ms", "moves", "game__deal__fewest_moves", "kind")[:RECENT])
    if not wins:
        return Form(rate, None, None, None)
    times = [time_ms for time_ms, *_ in reversed(wins)]
    typical = round(median(times))
    extra = [
        moves - fewest for _, moves, fewest, kind in wins if fewest and _stops_at_win(rules, kind)
    ]
    return Form(rate, charts.time_chart(times, typical), typical, fmean(extra) if extra else None)


def history(player: User, rules: str, number: int) -> paging.Page[Any]:
    listed = counting.listed(user=player, rules=rules).order_by("-ended_at", "-pk")
    shown = listed.values("pk")[paging.window(number, HISTORY_ROWS)]
    rows = counting.results(pk__in=shown).order_by("-ended_at", "-pk")
    challenger = Case(
        When(~visibility.private_runner("game__"), then="game__challenge__user__username")
    )
    figures = rows.values(
        *("kind", "outcome", "score", "cleared", "moves", "time_ms", "ended_at", "date"),
        *("attempt", "race_outcome", "counts_as", "winner_is_void", "clock_ran_back"),
        *("place", "field_size", "is_held"),
        public_id=F("game__public_id"),
        fewest_moves=F("game__deal__fewest_moves"),
        rival=Coalesce("opponent__username", challenger),
        race_reason=F("game__seat__race__reason"),
        mode=F("game__mode"),
        # A game against one's own earlier try is no contest, nor one whose rival has been deleted.
        against_ghost=Case(
            When(Q(game__challenge__user=player), then=Value("")),
            When(Q(game__mode=Game.Mode.CHALLENGE, game__challenge=None), then=Value("")),
            default="ghost_outcome",
        ),
    )
    return paging.page_of(figures, number, HISTORY_ROWS)


def rivals(player: User, number: int) -> paging.Page[Rivalry]:
    """The race record against each opponent under any rules, the most raced first."""
    rows = Rivalry.objects.filter(user=player).select_related("opponent")
    most_first = rows.order_by(
        (F("races_won") + F("races_lost") + F("races_drawn")).desc(), "opponent"
    )
    return paging.page_of(most_first[paging.window(number, RIVAL_ROWS)], number, RIVAL_ROWS)


def _stops_at_win(rules: str, kind: str) -> bool:
    """Par Pyramid alone plays on after the pyramid is cleared, where the fewest moves stop."""
    return Rules.parse(rules).scoring != "par" or kind == Game.Kind.RACE
