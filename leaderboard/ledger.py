"""What one more result does to a player's summaries. Updates and rebuilds both use it."""

import datetime as dt
from typing import NamedTuple

from games.deals.daily import DAY
from games.models import Result
from games.play.counting import PLAYED, Count, Entry
from games.play.finish import MILLISECOND
from leaderboard import boards
from leaderboard.models import Rivalry, Standing, Tally


class RaceEntry(NamedTuple):
    """One player's side of a duel that has been decided."""

    user_id: int
    rules: str
    outcome: str
    opponent_id: int


def is_summarised(entry: Entry) -> bool:
    """One that adds to no figure may still need a tally, which is how its history is found."""
    return entry.counts_as not in (Count.PUT_ASIDE, Count.VOID, Count.CANCELLED)


def boards_of(entry: Entry) -> list[str]:
    """Every board whose row is read or changed by adding an entry."""
    if entry.keeps_streak and (date := entry.date):
        days = [board for step in (-1, 0, 1, 2) for board in boards.wins_of(date + DAY * step)]
        return [*days, boards.week(date), boards.month(date), boards.STREAKS]
    fastest = [boards.fastest(entry.rules)] if entry.is_for_fastest_board else []
    return [*fastest, boards.RACES] if entry.is_for_races_board else fastest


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
        if not is_summarised(entry):
            return
        self._add_to_tally(entry)
        if entry.keeps_streak and entry.date:
            self._add_daily_win(entry, entry.date)
        if entry.is_for_fastest_board:
            self._add_fresh_win(entry)
        if entry.is_for_races_board:
            self._add_race_win(entry)

    def add_race(self, race: RaceEntry) -> None:
        for row in (self._tally(race.rules), self._rivalry(race.opponent_id)):
            row.races_won += race.outcome == Result.RaceOutcome.WON
            row.races_lost += race.outcome == Result.RaceOutcome.LOST
            row.races_drawn += race.outcome == Result.RaceOutcome.DRAWN

    def excuse_loss(self, rules: str, ended_at: dt.datetime) -> bool:
        """Take back the loss of a game that has won its race after all, if it is the latest."""
        tally = self._tally(rules)
        if not (tally.last_ended_at and abs(tally.last_ended_at - ended_at) < MILLISECOND):
            return False
        tally.played, tally.streak = tally.played - 1, tally.streak_before
        return True

    def _add_to_tally(self, entry: Entry) -> None:
        tally, count = self._tally(entry.rules), entry.counts_as
        tally.last_ended_at, tally.streak_before = entry.ended_at, tally.streak
        tally.played += count in PLAYED
        tally.unwinnable += count == Count.UNWINNABLE
        if count == Count.WIN:
            tally.won += 1
            tally.streak += 1
            tally.best_streak = max(tally.best_streak, tally.streak)
        elif count == Count.LOSS:
            tally.streak = 0
        if entry.sets_best_time and (tally.best_ms is None or entry.time_ms < tally.best_ms):
            tally.best_ms = entry.time_ms

    def _add_daily_win(self, entry: Entry, date: dt.date) -> None:
        timed = [boards.day(date), boards.week(date), boards.month(date)]
        rows = timed if entry.is_timed_win else [boards.untimed(date)]
        for board in rows:
            row = self._standing(board, entry)
            row.wins += 1
            row.attempts += entry.attempt or 1
            row.time_ms += entry.time_ms
            row.moves += entry.moves
            _update_order(row, entry)
        self.standings[rows[0]].game = entry.public_id
        before = self._daily_win(date - DAY)
        streak = before.streak if before else 0
        # A daily can be won after the next day's, and join two streaks.
        while won := self._daily_win(date):
            streak = won.streak = streak + 1
            date += DAY
        if entry.is_held:
            return
        longest = self._standing(boards.STREAKS, entry)
        if streak > longest.streak:
            longest.streak = streak
            _update_order(longest, entry)

    def _add_fresh_win(self, entry: Entry) -> None:
        row = self._standing(boards.fastest(entry.rules), entry)
        if not row.game or (entry.time_ms, entry.moves) < (row.time_ms, row.moves):
            row.game, row.time_ms, row.moves = entry.public_id, entry.time_ms, entry.moves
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

    def _daily_win(self, date: dt.date) -> Standing | None:
        return next(filter(None, map(self.standings.get, boards.wins_of(date))), None)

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
