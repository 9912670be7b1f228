"""One player's figures under one set of rules. Each read is bounded, however much they play."""

from dataclasses import dataclass
from functools import cache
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
from leaderboard import charts, matches, paging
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
    pace: charts.Trend | None = None
    """Seconds a move."""
    waste: charts.Trend | None = None
    """Moves beyond the fewest."""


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
    if not Result.objects.filter(user=player, field_size__isnull=False).exists():
        return dict.fromkeys(("rooms", "rounds", "wins", "podiums"), 0)
    room = Coalesce("game__seat__race__first_round", "game__seat__race")
    return rounds.aggregate(
        rooms=models.Count(room, distinct=True),
        rounds=models.Count("pk"),
        wins=models.Count("pk", filter=Q(game__seat__race__winner=F("game__seat__number"))),
        podiums=models.Count("pk", filter=Q(place__lte=PODIUM, cleared__gt=0)),
    )


def form(player: User, rules: str, shown: paging.Page[Any] | None = None) -> Form:
    """``shown`` is a page of the history, which may be all of it."""
    latest = counting.results(user=player, rules=rules).order_by("-ended_at", "-pk")
    if shown and shown.number == 1 and not shown.has_next:
        decided = [row for row in shown.rows if row["counts_as"] in (Count.WIN, Count.LOSS)]
    else:
        decided = _for_form(latest.filter(counts_as__in=[Count.WIN, Count.LOSS]))
    rate = charts.rate_chart([row["outcome"] == Game.Status.WON for row in reversed(decided)])
    won = (
        decided
        if len(decided) < RECENT
        else _for_form(latest.filter(counts_as=Count.WIN, clock_ran_back=False, is_held=False))
    )
    wins = [
        (row["time_ms"], row["moves"], row["fewest_moves"], row["kind"])
        for row in won
        if row["outcome"] == Game.Status.WON and not (row["clock_ran_back"] or row["is_held"])
    ]
    if not wins:
        return Form(rate, None, None, None)
    times = [time_ms for time_ms, *_ in reversed(wins)]
    typical = round(median(times))
    extra = [
        moves - fewest for _, moves, fewest, kind in wins if fewest and _stops_at_win(rules, kind)
    ]
    pace = charts.trend([time_ms / 1000 / max(1, moves) for time_ms, moves, *_ in reversed(wins)])
    mean, waste = fmean(extra) if extra else None, charts.trend(extra[::-1])
    return Form(rate, charts.time_chart(times, typical), typical, mean, pace, waste)


def _for_form(results: models.QuerySet[Any]) -> list[Any]:
    figures = ("outcome", "time_ms", "moves", "kind", "clock_ran_back", "is_held")
    return list(results.values(*figures, fewest_moves=F("game__deal__fewest_moves"))[:RECENT])


def history(player: User, rules: str, number: int) -> paging.Page[Any]:
    listed = counting.listed(user=player, rules=rules).order_by("-ended_at", "-pk")
    ids = list(listed.values_list("pk", flat=True)[paging.window(number, HISTORY_ROWS)])
    rows = (row | {"counts_as": counting.count_of(row)} for row in _history().filter(pk__in=ids))
    return paging.page_of(rows, number, HISTORY_ROWS)


@cache
def _history() -> models.QuerySet[Any, dict[str, Any]]:
    """Built once, which takes longer than running it."""
    challenger = Case(
        When(~visibility.private_runner("game__"), then="game__challenge__user__username")
    )
    return (
        counting.with_facts()
        .order_by("-ended_at", "-pk")
        .values(
            *sorted({fact for facts in counting.TABLE.values() for fact in facts}),
            *("score", "cleared", "time_ms", "ended_at", "date", "attempt", "clock_ran_back"),
            *("place", "field_size", "is_held"),
            public_id=F("game__public_id"),
            fewest_moves=F("game__deal__fewest_moves"),
            rival=Coalesce("opponent__username", challenger),
            race_reason=F("game__seat__race__reason"),
            mode=F("game__mode"),
            pace=F("game__pace"),
            head_start_s=F("game__seat__race__head_start_s"),
            # One's own earlier try is no contest, nor is a rival who has been deleted.
            against_ghost=Case(
                When(Q(game__challenge__user=F("user")), then=Value("")),
                When(Q(game__mode=Game.Mode.CHALLENGE, game__challenge=None), then=Value("")),
                default="ghost_outcome",
            ),
        )
    )


def rivals(player: User, number: int) -> paging.Page[Rivalry]:
    """The race record against each opponent under any rules, the most raced first."""
    rows = Rivalry.objects.filter(user=player).select_related("opponent")
    most_first = rows.order_by(
        (F("races_won") + F("races_lost") + F("races_drawn")).desc(), "opponent"
    )
    page = paging.page_of(most_first[paging.window(number, RIVAL_ROWS)], number, RIVAL_ROWS)
    matches.add_to(page.rows, player)
    return page


def _stops_at_win(rules: str, kind: str) -> bool:
    """Par Pyramid alone plays on after the pyramid is cleared, where the fewest moves stop."""
    return Rules.parse(rules).scoring != "par" or kind == Game.Kind.RACE
