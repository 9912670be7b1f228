"""A race from its lobby to its start, and on to a rematch."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from accounts.prepared import insert, update
from core import limits
from core.refusals import Refusal
from games import endings
from games.deals import pool
from games.engine import Rules
from games.models import Deal, Game, Race, Seat
from games.play import start
from games.races.state import load_race
from games.races.store import lock_race, save_race, seats_of, touch_race

LOBBY_LIMIT = timedelta(hours=1)
COUNTDOWN = timedelta(seconds=3)
RACE_LIMIT = timedelta(minutes=10)
HOST = 0


def create(host: User, rules: Rules, address: str) -> Race:
    start.count_new_game(host, address)
    hosted = Seat.objects.filter(user=host, number=HOST, race__closed="", race__starts_at=None)
    if settings.RATE_LIMITS and hosted.count() >= limits.MAX_OPEN_LOBBIES:
        raise limits.too_many("You have many lobbies open. Leave one, or let it expire.", 60)
    deal = pool.winnable_deal(rules, address)
    with transaction.atomic():
        race = _new_race(deal)
        insert(race)
        Seat.objects.create(race=race, number=HOST, user=host)
    return race


def join(race_id: int, player: User) -> None:
    with transaction.atomic():
        race = lock_race(race_id)
        seated = [seat.user_id for seat in seats_of(race_id)]
        if player.pk in seated:
            return
        if len(seated) == 2:
            raise Refusal("full", "Both seats are taken, but you can watch.", 409)
        if race.closed or race.lobby_until <= timezone.now():
            raise Refusal("closed", "This lobby has closed.", 409)
        Seat.objects.create(race=race, number=1, user=player)
        race.lobby_until = timezone.now() + LOBBY_LIMIT
        save_race(race)


def set_ready(race_id: int, user_id: int | None, ready: bool) -> None:
    with seated(race_id, user_id) as (race, seat):
        if seat.ready == ready and not race.closed:
            return
        require_lobby(race)
        seat.ready = ready
        update(seat, "ready")
        seats = [each for each in seats_of(race_id) if each.ready]
        if len(seats) == 2:
            _set_clock(race)
            for each in seats:
                _create_game(race, each)
        save_race(race)


def leave(race_id: int, user_id: int | None) -> None:
    with seated(race_id, user_id) as (race, seat):
        require_lobby(race)
        if seat.number == HOST:
            endings.cancel_race(race, Race.Reason.HOST_LEFT)
        else:
            _free_other_seat(race)


def free_seat(race_id: int, user_id: int | None) -> None:
    with seated(race_id, user_id) as (race, seat):
        require_lobby(race)
        if seat.number != HOST:
            raise Refusal("not_host", "Only the host can free a seat.", 403)
        _free_other_seat(race)


def ask_rematch(race_id: int, player: User | None, address: str) -> None:
    """Note that a player wants a rematch. The second to ask starts it."""
    with seated(race_id, player.pk if player else None) as (race, seat):
        if not race.reason or race.closed == Race.Closed.CANCELLED:
            raise Refusal("wrong_phase", "A rematch can follow only a race with a result.", 409)
        if not seat.wants_rematch:
            seat.wants_rematch = True
            update(seat, "wants_rematch")
            touch_race(race_id)
        if race.rematch_id or not all(each.wants_rematch for each in seats_of(race_id)):
            return
    assert player is not None
    start.count_new_game(player, address)
    # Found with no lock held, since it may take the solver a moment.
    _start_rematch(race_id, pool.winnable_deal(Rules.parse(load_race(race_id).rules), address))


@contextmanager
def seated(race_id: int, user_id: int | None) -> Iterator[tuple[Race, Seat]]:
    """A transaction with the race locked, for one of its players."""
    with transaction.atomic():
        race = lock_race(race_id)
        seat = next((each for each in seats_of(race_id) if each.user_id == user_id), None)
        if seat is None:
            raise not_seated()
        yield race, seat


def not_seated() -> Refusal:
    return Refusal("not_seated", "You are watching this race, not playing in it.", 403)


def require_lobby(race: Race) -> None:
    if race.phase != "lobby" or race.lobby_until <= timezone.now():
        raise Refusal("wrong_phase", "That can be done only in the lobby.", 409)


def _new_race(deal: Deal) -> Race:
    return Race(deal=deal, lobby_until=timezone.now() + LOBBY_LIMIT)


def _free_other_seat(race: Race) -> None:
    race.seats.exclude(number=HOST).delete()
    save_race(race)


def _set_clock(race: Race) -> None:
    race.starts_at = timezone.now() + COUNTDOWN
    race.ends_at = race.starts_at + RACE_LIMIT


def _create_game(race: Race, seat: Seat) -> None:
    clock = {"started_at": race.starts_at, "ends_at": race.ends_at}
    insert(
        Game(user_id=seat.user_id, deal_id=race.deal_id, kind=Game.Kind.RACE, seat=seat, **clock)
    )


@transaction.atomic
def _start_rematch(race_id: int, deal: Deal) -> None:
    race = lock_race(race_id)
    if race.rematch_id or race.closed == Race.Closed.CANCELLED:
        Deal.objects.filter(pk=deal.pk).update(in_stock=True)
        return
    if not race.closed:
        for game in endings.open_games(race_id):
            endings.stop(game, Game.Status.RESIGNED)
        race = lock_race(race_id)
    rematch = _new_race(deal)
    _set_clock(rematch)
    insert(rematch)
    for old in seats_of(race_id):
        wins = old.earlier_wins + (race.winner == old.number)
        seat = Seat(race=rematch, number=old.number, user_id=old.user_id, earlier_wins=wins)
        seat.ready = True
        insert(seat)
        _create_game(rematch, seat)
    race.rematch = rematch
    save_race(race)
