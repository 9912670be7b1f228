"""What one result added to its player's figures, found by stepping back from their summaries."""

from typing import Any, NamedTuple

from django.db.models import Count, Max, Q

from games.deals.daily import DAY
from games.models import Game, Result
from games.play import counting
from games.play.counting import Entry
from leaderboard import boards, streaks
from leaderboard.milestones import Milestone, career_of, reached_between
from leaderboard.models import Tally

_WON = Q(counts_as=counting.Count.WIN)
_DUEL_WON = Q(race_outcome=Result.RaceOutcome.WON, is_void=False, in_room=False)


class Records(NamedTuple):
    is_first_win: bool = False
    """Under any rules."""
    beaten_ms: int | None = None
    """The best time that it beat, for as long as it is the best itself."""
    milestones: tuple[Milestone, ...] = ()


def set_by(entry: Entry, game_id: int) -> Records:
    is_win = entry.counts_as == counting.Count.WIN
    is_duel_won = entry.race_outcome == Result.RaceOutcome.WON and not entry.in_room
    tallies = {each.rules: each for each in Tally.objects.filter(user=entry.user_id)}
    if (
        entry.is_void
        or not (is_win or is_duel_won or entry.keeps_streak)
        or entry.rules not in tallies
    ):
        return Records()
    is_latest = all(
        each.last_ended_at and each.last_ended_at <= entry.ended_at for each in tallies.values()
    )
    # A duel can be won by a game that the tallies do not count as played.
    is_alone = not any(each.races for each in tallies.values())
    for row in [] if is_latest and is_alone else _since(entry, game_id, list(tallies)):
        tallies[row["rules"]].won -= row["wins"]
        tallies[row["rules"]].races_won -= row["duels"]
    days = _record_streak(entry)
    after = career_of(tallies.values(), days[1])

    tally, beaten_ms = tallies[entry.rules], None
    tally.won -= is_win
    tally.races_won -= is_duel_won
    if entry.sets_best_time and tally.best_ms == entry.time_ms:
        tally.best_ms = _best_before(entry, game_id) if tally.won else None
        beaten_ms = tally.best_ms if (tally.best_ms or 0) > entry.time_ms else None
    before = career_of(tallies.values(), days[0])
    return Records(is_win and not before.wins, beaten_ms, tuple(reached_between(before, after)))


def _later(entry: Entry, game_id: int) -> Q:
    return Q(ended_at__gt=entry.ended_at) | Q(pk__gt=game_id, ended_at=entry.ended_at)


def _since(entry: Entry, game_id: int, rules: list[str]) -> Any:
    """Wins since, by rules. Naming the rules and the time keeps it to the end of one index."""
    tail = counting.results(user=entry.user_id, rules__in=rules, ended_at__gte=entry.ended_at)
    by_rules = tail.filter(_later(entry, game_id)).values("rules")
    return by_rules.annotate(wins=Count("pk", filter=_WON), duels=Count("pk", filter=_DUEL_WON))


def _best_before(entry: Entry, game_id: int) -> int | None:
    wins = counting.results(user=entry.user_id, rules=entry.rules, outcome=Game.Status.WON)
    earlier = wins.filter(counting.SETS_BEST_TIME).exclude(_later(entry, game_id) | Q(pk=game_id))
    best: int | None = earlier.order_by("time_ms").values_list("time_ms", flat=True).first()
    return best


def _record_streak(entry: Entry) -> tuple[int, int]:
    """The longest streak of dailies before this win, and the streak that it made."""
    if not entry.keeps_streak or entry.date is None:
        return 0, 0
    days = streaks.daily_wins(entry.user_id)
    # The next day's may have been won first, and then has this one in its streak.
    own = Q(board__in=[*boards.wins_of(entry.date), *boards.wins_of(entry.date + DAY)])
    found = days.filter(reached_at__lte=entry.ended_at).aggregate(
        before=Max("streak", filter=~own, default=0), made=Max("streak", filter=own, default=0)
    )
    return found["before"], found["made"]
