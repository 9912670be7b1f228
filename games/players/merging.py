"""Gives a guest's games to the account that they sign up for or log in to."""

import datetime as dt
from collections import defaultdict
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q

from accounts.models import User
from accounts.names import DELETED_PREFIX
from games import stopping
from games.models import Game, Race, Report, Result, Seat
from games.play import counting
from games.races import leaving, store


class Moved(NamedTuple):
    in_play: list[int]
    """The games that the guest was playing, or whose race has no result yet."""
    renumbered: list[int]
    concerned: set[int]
    """The players whose figures it bears on. There are none if the guest had not played."""


def move_games(guest: User, account: User) -> Moved:
    """Both are locked, with their open races and games."""
    # One player cannot have both seats, so these races stay with what is left of the guest.
    theirs = Race.objects.filter(pk__in=guest.seats.values("race"))
    shared = theirs.filter(Exists(account.seats.filter(race=OuterRef("pk"))))
    for race in shared.filter(closed=""):
        store.change(race.pk, lambda race, now: leaving.join_players(race, guest.pk, now))
    shared_ids = list(shared.values_list("pk", flat=True))
    _resign_clashing_games([guest.pk, account.pk])
    renumbered = _renumber_attempts(guest, account)

    # From seats, since a race that is decided counts for an opponent who is still playing.
    opponents = Seat.objects.filter(race__in=theirs).values_list("user", flat=True)
    concerned = {guest.pk, *opponents.distinct()} if guest.games.exists() else set()
    games = guest.games.exclude(seat__race__in=shared_ids)
    in_play = games.filter(Q(time_ms=None) | Q(seat__race__reason=""))  # A stuck racer may yet win.
    moved = Moved(list(in_play.values_list("pk", flat=True)), renumbered, concerned)
    Result.objects.filter(game__in=games).update(user=account)
    games.update(user=account)
    guest.seats.exclude(race__in=shared_ids).update(user=account)
    Result.objects.filter(opponent=guest).exclude(user=account).update(opponent=account)
    if not guest.username.startswith(DELETED_PREFIX):  # Which it does if the account has its name.
        named = guest.reports.filter(topic=Report.Topic.NAME, nickname="", club_name="")
        named.update(nickname=guest.username)
    Report.objects.filter(player=guest).update(player=account)
    Report.objects.filter(reporter=guest).update(reporter=account)
    return moved


def later_attempts(moved: Moved) -> list[tuple[dt.date, int]]:
    """The ranked wins among those that were renumbered: each one's date and attempt."""
    results = counting.results(pk__in=moved.renumbered, kind=Game.Kind.DAILY)
    wins = results.filter(counts_as=counting.Count.WIN).order_by("date")
    return list(wins.values_list("date", "attempt"))


def _resign_clashing_games(both: list[int]) -> None:
    """Of two attempts at a daily, the older clock goes on. Two games alone both do."""
    games = Game.objects.open().filter(user__in=both).order_by("started_at", "pk")
    for game in games:
        stopping.expire_if_due(game)
    dailies = set()
    for game in games.exclude(daily=None):
        if game.daily_id in dailies:
            stopping.stop(game, Game.Status.RESIGNED)
        dailies.add(game.daily_id)


def _renumber_attempts(guest: User, account: User) -> list[int]:
    """Number both players' attempts at a daily as one player's, in the order that they began."""
    tried = Game.objects.filter(user=guest).exclude(daily=None).values("daily")
    attempts = Game.objects.filter(Q(user=guest) | Q(user=account), daily__in=tried)
    counts: dict[int | None, int] = defaultdict(int)
    changed = []
    for game in attempts.order_by("started_at", "pk"):
        counts[game.daily_id] += 1
        if game.attempt != (attempt := counts[game.daily_id]):
            Game.objects.filter(pk=game.pk).update(attempt=attempt)
            Result.objects.filter(game=game).update(attempt=attempt)
            changed.append(game.pk)
    return changed
