"""Gives a guest's games to the account that they sign up for or log in to."""

from collections import defaultdict
from typing import Any

from django.db import transaction
from django.db.models import Q

from accounts.bans import active_ban
from accounts.models import User
from games import endings, news, signals
from games.models import Game, Presence, Race, Report, Result, Seat
from games.play import counting, finish
from games.races import commands, leaving, loading, store


@transaction.atomic
def merge(guest_id: int, account: User, is_new: bool = False) -> list[Any]:
    """A new account takes the guest's bans too. One that has just been deleted takes nothing.

    Gives the ranked wins that have become later attempts.
    """
    both = [guest_id, account.pk]
    open_races = lock_all_of(both)
    guest = User.objects.filter(pk=guest_id, is_guest=True, is_active=True).first()
    if guest is None or not User.objects.filter(pk=account.pk, is_active=True).exists():
        return []
    if is_new:
        guest.bans.update(user=account)
    elif guest.bans.exists():
        guest.logged_in_to = account
        guest.save(update_fields=["logged_in_to"])
        if active_ban(guest):
            # Its games stay too, or results that the ban hides would reach the boards.
            return []
    # One player cannot have both seats, so these races stay with what is left of the guest.
    shared = Race.objects.filter(seats__user=guest).filter(seats__user=account)
    for race in shared.filter(closed=""):
        store.change(race.pk, lambda race, now: leaving.join_players(race, guest_id, now))
    shared_ids = list(shared.values_list("pk", flat=True))
    _resign_clashing_games(both)
    renumbered = _renumber_attempts(guest, account)

    # From seats, since a race that is decided counts for an opponent who is still playing.
    opponents = set(Seat.objects.filter(race__seats__user=guest).values_list("user", flat=True))
    games = Game.objects.filter(user=guest).exclude(seat__race__in=shared_ids)
    in_play = games.filter(Q(time_ms=None) | Q(seat__race__reason=""))  # A stuck racer may yet win.
    open_games = list(in_play.values_list("pk", flat=True))
    Result.objects.filter(game__in=games).update(user=account)
    games.update(user=account)
    Seat.objects.filter(user=guest).exclude(race__in=shared_ids).update(user=account)
    Result.objects.filter(opponent=guest).exclude(user=account).update(opponent=account)
    Report.objects.filter(player=guest).update(player=account)
    Report.objects.filter(reporter=guest).update(reporter=account)
    signals.merged.send(User, guest=guest, account=account, is_new=is_new, open_games=open_games)

    if guest.logged_in_to or guest.former_names.exists() or guest.seats.exists():
        guest.is_active = False
        guest.save(update_fields=["is_active"])
    else:
        guest.delete()
    for user_id in both:
        news.access_changed(user_id)
    Presence.objects.filter(user=guest_id).delete()
    for race_id in open_races:
        store.touch(race_id)
    signals.results_changed.send(Result, user_ids=[*both, *opponents])
    results = counting.results(pk__in=renumbered, kind=Game.Kind.DAILY)
    return list(results.filter(counts_as=counting.Count.WIN).order_by("date"))


def lock_all_of(user_ids: list[int]) -> list[int]:
    """Lock players, their open races and their open games, in that order. Gives the races' ids."""
    list(User.objects.filter(pk__in=user_ids).order_by("pk").select_for_update(no_key=True))
    race_ids = commands.unsettled_races(user_ids)
    for race_id in race_ids:
        loading.lock(race_id)
    list(finish.lock_games(user__in=user_ids).open())
    return race_ids


def withdraw(race_id: int, player: User) -> None:
    store.change(race_id, lambda race, now: leaving.remove_player(race, player.pk, now))


def _resign_clashing_games(both: list[int]) -> None:
    """Of two attempts at a daily, the older clock goes on. Two games alone both do."""
    games = Game.objects.open().filter(user__in=both).order_by("started_at", "pk")
    for game in games:
        endings.expire_if_due(game)
    dailies = set()
    for game in games.exclude(daily=None):
        if game.daily_id in dailies:
            endings.stop(game, Game.Status.RESIGNED)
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
