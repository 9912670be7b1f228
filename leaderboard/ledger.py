"""What one more result does to a player's summaries. Updates and rebuilds both use it."""

import datetime as dt
from typing import NamedTuple

from games.engine import RULE_SETS
from games.models import Deal, Game, Result
from leaderboard import boards
from leaderboard.models import Rivalry, Standing, Tally

DAY = dt.timedelta(days=1)

# Where a result has each of an Entry's fields.
ENTRY_FIELDS = (
    *("game__public_id", "rules", "kind", "outcome", "moves", "time_ms", "ended_at", "date"),
    *("attempt", "race_outcome", "opponent_id", "opponent__is_guest", "game__deal__verdict"),
    "user__is_guest",
)


class RaceEntry(NamedTuple):
    """One player's side of a duel that has been decided."""

    rules: str
    outcome: str
    opponent_id: int


class Entry(NamedTuple):
    """A result, with what has to be known of its deal and its players."""

    game: str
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
    opponent_is_guest: bool | None
    verdict: str
    is_guest: bool

    @property
    def counts(self) -> bool:
        is_alone = self.kind in (Game.Kind.SOLO, Game.Kind.CHALLENGE)
        stopped = self.outcome in (Game.Status.RESIGNED, Game.Status.EXPIRED)
        put_aside = is_alone and stopped and not self.moves
        return not put_aside and self.race_outcome != Result.RaceOutcome.CANCELLED

    @property
    def won(self) -> bool:
        return self.outcome == Game.Status.WON

    @property
    def is_fresh(self) -> bool:
        """Whether nobody can have seen the deal before."""
        return self.kind in (Game.Kind.SOLO, Game.Kind.RACE)

    def boards(self) -> list[str]:
        """Every board whose row is read or changed by adding this entry."""
        if not self.won:
            return []
        if self.kind == Game.Kind.DAILY and self.date:
            days = [boards.day(self.date + DAY * step) for step in (-1, 0, 1)]
            return [*days, boards.week(self.date), boards.month(self.date), boards.STREAKS]
        if self.kind == Game.Kind.RACE:
            return [boards.fastest(self.rules), boards.RACES]
        return [boards.fastest(self.rules)] if self.is_fresh else []


class Ledger:
    """A player's summary rows in memory. Entries must be added in the order that they ended."""

    def __init__(self, user_id: int) -> None:
        self.user_id = user_id
        self.tallies: dict[str, Tally] = {}
        self.rivalries: dict[int, Rivalry] = {}
        self.standings: dict[str, Standing] = {}

    def is_ahead_of(self, entry: Entry) -> bool:
        """Whether a game that ended no earlier has been added, as when an expiry is found late."""
        times = [row.last_ended_at for row in self.tallies.values()]
        times += [row.reached_at for row in self.standings.values()]
        return any(time is not None and time >= entry.ended_at for time in times)

    def add(self, entry: Entry) -> None:
        self._add_to_tally(entry)
        if not entry.won:
            return
        if entry.kind == Game.Kind.DAILY and entry.date:
            self._add_daily_win(entry, entry.date)
        if entry.is_fresh and entry.rules in RULE_SETS:
            self._add_fresh_win(entry)
        if entry.race_outcome == Result.RaceOutcome.WON and entry.opponent_is_guest is False:
            self._add_race_win(entry)

    def add_race(self, race: RaceEntry) -> None:
        for row in (self._tally(race.rules), self._rivalry(race.opponent_id)):
            row.races_won += race.outcome == Result.RaceOutcome.WON
            row.races_lost += race.outcome == Result.RaceOutcome.LOST
            row.races_drawn += race.outcome == Result.RaceOutcome.DRAWN

    def _add_to_tally(self, entry: Entry) -> None:
        tally = self._tally(entry.rules)
        tally.played += 1
        tally.last_ended_at = entry.ended_at
        if entry.won:
            tally.won += 1
            tally.streak += 1
            tally.best_streak = max(tally.best_streak, tally.streak)
            is_faster = tally.best_ms is None or entry.time_ms < tally.best_ms
            if is_faster and (entry.is_fresh or entry.attempt == 1):
                tally.best_ms = entry.time_ms
        elif entry.verdict == Deal.Verdict.UNWINNABLE:
            tally.unwinnable += 1
        else:
            tally.streak = 0

    def _add_daily_win(self, entry: Entry, date: dt.date) -> None:
        if boards.day(date) in self.standings:
            return
        for board in (boards.day(date), boards.week(date), boards.month(date)):
            row = self._standing(board, entry)
            row.wins += 1
            row.attempts += entry.attempt or 1
            row.time_ms += entry.time_ms
            row.moves += entry.moves
            _update_order(row, entry)
        self.standings[boards.day(date)].game = entry.game
        before = self.standings.get(boards.day(date - DAY))
        streak = before.streak if before else 0
        # An attempt that ran past midnight can be won after the next day's, and join two streaks.
        while won := self.standings.get(boards.day(date)):
            streak = won.streak = streak + 1
            date += DAY
        longest = self._standing(boards.STREAKS, entry)
        if streak > longest.streak:
            longest.streak = streak
            _update_order(longest, entry)

    def _add_fresh_win(self, entry: Entry) -> None:
        row = self._standing(boards.fastest(entry.rules), entry)
        if not row.game or (entry.time_ms, entry.moves) < (row.time_ms, row.moves):
            row.game, row.time_ms, row.moves = entry.game, entry.time_ms, entry.moves
            _update_order(row, entry)

    def _add_race_win(self, entry: Entry) -> None:
        assert entry.opponent_id
        rivalry, date = self._rivalry(entry.opponent_id), entry.ended_at.astimezone(dt.UTC).date()
        if rivalry.ranked_on != date:
            rivalry.ranked_on, rivalry.ranked_wins = date, 0
        if rivalry.ranked_wins < boards.RACE_WINS_PER_DAY:
            rivalry.ranked_wins += 1
            row = self._standing(boards.RACES, entry)
            row.wins += 1
            _update_order(row, entry)

    def _tally(self, rules: str) -> Tally:
        if rules not in self.tallies:
            self.tallies[rules] = Tally(user_id=self.user_id, rules=rules)
        return self.tallies[rules]

    def _rivalry(self, opponent: int) -> Rivalry:
        if opponent not in self.rivalries:
            self.rivalries[opponent] = Rivalry(user_id=self.user_id, opponent_id=opponent)
        return self.rivalries[opponent]

    def _standing(self, board: str, entry: Entry) -> Standing:
        if board not in self.standings:
            listed = not entry.is_guest
            self.standings[board] = Standing(user_id=self.user_id, board=board, listed=listed)
        return self.standings[board]


def _update_order(row: Standing, entry: Entry) -> None:
    row.reached_at = entry.ended_at
    row.order = boards.order_of(row)
