"""Decides what a result counts for. docs/players/leaderboards.md has the same tables in words.

Summaries read the tables in Python and pages read them as SQL, so the two cannot disagree.
"""

import datetime as dt
from collections.abc import Iterator, Mapping
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from django.db.models import (
    BigIntegerField,
    Case,
    Exists,
    ExpressionWrapper,
    F,
    OuterRef,
    Q,
    QuerySet,
    Value,
    When,
)

from games.deals import daily
from games.engine import RULE_SETS, Rules
from games.models import Deal, Game, Result

ALONE = (Game.Kind.SOLO, Game.Kind.CHALLENGE)
UNFINISHED = (Game.Status.RESIGNED, Game.Status.EXPIRED)


class Count(StrEnum):
    PUT_ASIDE = "put_aside"
    VOID = "void"
    CANCELLED = "cancelled"
    REPLAY = "replay"
    WIN = "win"
    RACE_WON = "race_won"
    RACE_VOID = "race_void"
    MISSED = "missed"
    CUT_SHORT = "cut_short"
    ROOM_WON = "room_won"
    UNWINNABLE = "unwinnable"
    LOSS = "loss"


# The first row whose facts all hold decides. A result that fits no row is a loss.
TABLE: Mapping[Count, Mapping[str, tuple[object, ...]]] = {
    Count.PUT_ASIDE: {"kind": ALONE, "outcome": UNFINISHED, "moves": (0,)},
    Count.VOID: {"is_void": (True,)},
    Count.CANCELLED: {"race_outcome": (Result.RaceOutcome.CANCELLED,)},
    Count.REPLAY: {"is_replay": (True,)},
    Count.WIN: {"outcome": (Game.Status.WON,)},
    Count.RACE_WON: {"won_race": (True,)},
    Count.RACE_VOID: {"winner_is_void": (True,)},
    # In a room, or behind a head start, others decide when a player's game begins and ends.
    Count.MISSED: {"was_dealt_in": (True,), "outcome": UNFINISHED, "moves": (0,)},
    Count.CUT_SHORT: {"in_room": (True,), "outcome": (Game.Status.EXPIRED,)},
    Count.ROOM_WON: {"won_round": (True,)},
    Count.UNWINNABLE: {"verdict": (Deal.Verdict.UNWINNABLE,)},
}
PLAYED = (Count.WIN, Count.UNWINNABLE, Count.LOSS)
# Those with a fastest board. Pyramid's house rules are too many, and would each have few players.
BOARD_RULES = (*RULE_SETS, "golf,queen-on-king", "golf,wrap")
# Nobody can have seen the deal before.
FRESH = (Game.Kind.SOLO, Game.Kind.RACE)
# `Entry.sets_best_time`, for `results`.
SETS_BEST_TIME = Q(counts_as=Count.WIN, clock_ran_back=False, is_held=False) & (
    Q(kind__in=FRESH) | Q(attempt=1)
)


class Entry(NamedTuple):
    """A result, with what has to be known of its deal and its players."""

    user_id: int
    rules: str
    kind: str
    outcome: str
    moves: int
    time_ms: int
    ended_at: dt.datetime
    date: dt.date | None
    attempt: int | None
    race_outcome: str
    opponent_id: int | None
    is_held: bool
    public_id: str
    verdict: str
    is_guest: bool
    opponent_is_guest: bool | None
    is_void: bool = False
    is_replay: bool = False
    winner_is_void: bool = False
    clock_ran_back: bool = False
    in_room: bool = False
    is_held_back: bool = False
    """By the other's head start, during which the deal could be studied on their screen."""
    was_dealt_in: bool = False
    """Either of those two."""
    won_race: bool = False
    """A duel, or one against the computer."""
    won_round: bool = False
    is_first_late_win: bool = False
    """Of a daily, after its day."""

    @property
    def counts_as(self) -> Count:
        return count_of(self._asdict())

    @property
    def is_timed_win(self) -> bool:
        return self.counts_as == Count.WIN and not (self.clock_ran_back or self.is_held)

    @property
    def sets_best_time(self) -> bool:
        return self.is_timed_win and (self.kind in FRESH or self.attempt == 1)

    @property
    def is_for_fastest_board(self) -> bool:
        is_unseen = self.kind in FRESH and not self.is_held_back
        return self.is_timed_win and is_unseen and self.rules in BOARD_RULES

    @property
    def is_daily_win(self) -> bool:
        return self.kind == Game.Kind.DAILY and self.counts_as == Count.WIN

    @property
    def keeps_streak(self) -> bool:
        if self.is_first_late_win and self.date and not self.is_void:
            return daily.keeps_streak(self.date, self.ended_at, self.time_ms)
        return self.is_daily_win

    @property
    def is_for_races_board(self) -> bool:
        beat_an_account = self.race_outcome == "won" and self.opponent_is_guest is False
        return beat_an_account and self.counts_as == Count.WIN and not self.is_held


def race_counts(outcome: str, is_void: bool, opponent_is_void: bool) -> bool:
    """Whether one side of a decided duel goes on that player's race record."""
    return not is_void and not (outcome == Result.RaceOutcome.LOST and opponent_is_void)


def results(**which: object) -> QuerySet[Any]:
    """Results, with ``counts_as`` and the facts that it is decided from."""
    return _classified().filter(**which)


def listed(**which: object) -> QuerySet[Result]:
    """Those that a history shows. A rated game costs points, moves or none."""
    return _listed().filter(**which)


@cache
def _listed() -> QuerySet[Result]:
    rated = Game.objects.filter(pk=OuterRef("pk"), mode__in=(Game.Mode.RATED, Game.Mode.RECORDING))
    return Result.objects.exclude(_fits(Count.PUT_ASIDE) & ~Q(Exists(rated)))


def entries(**which: object) -> Iterator[Entry]:
    """In the order that they ended."""
    return map(Entry._make, entry_rows(**which))


def entry_rows(**which: object) -> QuerySet[Any, Any]:
    return _entry_rows().filter(**which)


@cache
def _entry_rows() -> QuerySet[Any, Any]:
    rows: QuerySet[Any] = with_facts().annotate(
        public_id=F("game__public_id"),
        is_guest=F("user__is_guest"),
        opponent_is_guest=F("opponent__is_guest"),
        is_first_late_win=_either(
            Q(kind=Game.Kind.ARCHIVE, outcome=Game.Status.WON) & ~Q(Exists(_earlier_wins()))
        ),
    )
    return rows.order_by("ended_at", "pk").values_list(*Entry._fields)


def is_replay(game: Game) -> bool:
    """Of a game alone, which may still be open."""
    return game.kind == Game.Kind.CHALLENGE and Game.objects.filter(_seen(""), pk=game.pk).exists()


def if_given_up(game: Game) -> Count:
    """What an open game alone would count as, were it to end now."""
    is_cleared = game.cleared >= Rules.parse(game.deal.rules).to_clear  # Par plays on after that.
    outcome = Game.Status.WON if is_cleared else Game.Status.RESIGNED
    facts = {"kind": game.kind, "outcome": outcome, "moves": game.last_seq}
    return count_of(facts | {"is_replay": is_replay(game), "verdict": game.deal.verdict})


def count_of(known: Mapping[str, object]) -> Count:
    for count, facts in TABLE.items():
        if all(known.get(fact) in values for fact, values in facts.items()):
            return count
    return Count.LOSS


@cache
def _classified() -> QuerySet[Any]:
    """Built once, which takes longer than running it."""
    rows = (When(_fits(count), then=Value(count.value)) for count in TABLE)
    counts_as = Case(*rows, default=Value(Count.LOSS.value))
    annotated: QuerySet[Any] = with_facts().annotate(counts_as=counts_as)
    return annotated


def _fits(count: Count) -> Q:
    return Q(**{f"{fact}__in": among for fact, among in TABLE[count].items()})


def with_facts() -> QuerySet[Any]:
    """Results, with all that ``count_of`` asks about."""
    void_winners = Result.objects.filter(
        game__seat__race=OuterRef("game__seat__race"), race_outcome="won", voided_at__isnull=False
    )
    in_room = Q(field_size__isnull=False)
    held_back = Q(game__seat__race__head_start_seat=1 - F("game__seat__number"))
    return Result.objects.annotate(
        verdict=F("game__deal__verdict"),
        clock_ran_back=F("game__clock_ran_back"),
        in_room=_either(in_room),
        is_held_back=_either(held_back),
        was_dealt_in=_either(in_room, held_back),
        won_race=_either(Q(race_outcome="won"), Q(kind=Game.Kind.SOLO, ghost_outcome="won")),
        # Everyone shares first place in a round in which no card is cleared.
        won_round=_either(Q(place=1) & (Q(cleared__gt=0) | Q(outcome__in=UNFINISHED))),
        is_void=_either(Q(voided_at__isnull=False)),
        is_replay=_either(
            Q(kind=Game.Kind.ARCHIVE),
            Q(kind=Game.Kind.CHALLENGE) & _seen("game__"),
            Q(kind=Game.Kind.DAILY) & Q(Exists(_earlier_wins().filter(kind=Game.Kind.DAILY))),
        ),
        winner_is_void=_either(Q(race_outcome="lost") & Q(Exists(void_winners))),
    )


def _earlier_wins() -> QuerySet[Result]:
    """The player's, of the same daily."""
    ended = OuterRef("ended_at")
    return Result.objects.filter(
        Q(ended_at__lt=ended) | Q(ended_at=ended, pk__lt=OuterRef("pk")),
        user=OuterRef("user"),
        date=OuterRef("date"),
        outcome=Game.Status.WON,
    )


def _seen(game: str) -> Q:
    """A deal that its player has had before, or a daily's, whose solution is on its page."""
    # Adding 0 keeps SQLite on the index of deals, which have few games, and off that of players.
    earlier = Game.objects.alias(player=ExpressionWrapper(F("user") + 0, BigIntegerField())).filter(
        player=OuterRef("user"), deal=OuterRef(f"{game}deal"), pk__lt=OuterRef("pk")
    )
    return Q(**{f"{game}deal__daily__isnull": False}) | Q(Exists(earlier))


def _either(*conditions: Q) -> Case:
    return Case(*(When(condition, then=True) for condition in conditions), default=False)
