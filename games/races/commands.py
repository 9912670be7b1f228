"""What players can do to a race. Each command locks and loads it once, and writes it once."""

from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import Count, Exists, F, OuterRef, Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from accounts.locks import lock_players
from accounts.models import User
from core import limits, sql
from core.events import announce
from core.refusals import Refusal
from games import hooks
from games.deals import pool
from games.engine import Rules
from games.models import Deal, Presence, Race, Seat
from games.models.race import new_code
from games.play import moves, start
from games.races import (
    leaving,
    matched,
    matches,
    members,
    nicknames,
    rematches,
    removals,
    rounds,
    store,
)
from games.races.loading import load, lock
from games.races.ranking import round_points, total_points
from games.races.room import HOST
from games.races.seat import SeatState
from games.races.state import LOBBY_LIMIT, DealState, RaceState
from games.races.terms import Terms

JOINS = limits.Limit("joins", 30, limits.MINUTE, _("That is a lot of joining. Wait a minute."))

_MOVE_FOLLOWERS = """UPDATE games_presence SET race_id = %s WHERE race_id = %s AND follows
    RETURNING name, process, user_id"""


def create(
    host: User,
    rules: Rules,
    address: str,
    capacity: int = 2,
    nickname: str = "",
    terms: Terms | None = None,
) -> RaceState:
    """A duel's lobby or, with more than two seats, a room's."""
    nickname = nicknames.allowed(nickname, host)
    start.count_new_game(host.pk, address)
    if _may_open_lobby(host):
        deal = pool.winnable_deal(rules, address)
        seat = SeatState(HOST, host.pk, host.username, nickname=nickname)
        until = timezone.now() + LOBBY_LIMIT
        with transaction.atomic():
            # Counted again under the lock, which is not held while the solver deals.
            lock_players(host.pk)
            if _may_open_lobby(host):
                kind = "room" if capacity > 2 else "duel"
                lobby = RaceState(state_of(deal), (seat,), new_code(), until, capacity, kind=kind)
                return store.create(replace(lobby, terms=terms or Terms()))
            Deal.objects.filter(pk=deal.pk).update(in_stock=True)
    raise limits.too_many(_("You have many lobbies open. Leave one, or let it expire."), 60)


def _may_open_lobby(host: User) -> bool:
    hosted = host.seats.filter(number=F("race__host"), race__closed="", race__starts_at=None)
    return not settings.RATE_LIMITS or hosted.count() < limits.MAX_OPEN_LOBBIES


def create_matched(players: list[User], deal: Deal) -> RaceState:
    """A rated duel that waits for both to arrive."""
    now = timezone.now()
    seats = tuple(
        SeatState(number, player.pk, player.username, player.is_guest, away_since=now)
        for number, player in enumerate(players)
    )
    until = now + matched.ARRIVAL_LIMIT
    return store.create(
        RaceState(state_of(deal), seats, new_code(), until, kind="matched", rated_round=1)
    )


def waiting_lobby(host: User, rules: Rules, capacity: int = 2) -> RaceState | None:
    """A lobby in which the host still waits alone, given its full time again."""
    lobbies = Race.objects.filter(closed="", starts_at=None, deal__rules=str(rules))
    lobbies = lobbies.filter(capacity=capacity)
    hosted = lobbies.filter(pk__in=host.seats.filter(number=HOST).values("race"))
    for found in hosted.annotate(taken=Count("seats")).filter(taken=1).order_by("-pk")[:1]:
        with suppress(Refusal):
            return store.change(
                found.pk,
                lambda race, now: replace(race.as_lobby(now), lobby_until=now + LOBBY_LIMIT),
            )
    return None


def recount_series(race_id: int) -> None:
    """Publish a race whose result was voided, restored or cancelled, and mend its rematches."""
    with suppress(Race.DoesNotExist):
        race = _recount(race_id, lambda race, now: race)
        while race.rematch_id and not load(race.rematch_id).resets_score:
            race = _recount(race.rematch_id, partial(_after, race))


@transaction.atomic
def _recount(race_id: int, transition: store.Transition) -> RaceState:
    race = store.touch(race_id, transition)
    if race.terms.first_to:
        store.record_match(race)
        hooks.figures_changed([seat.user_id for seat in race.seats])
    return race


def _after(earlier: RaceState, race: RaceState, now: datetime) -> RaceState:
    points = round_points(earlier.seats) if race.is_room else {}
    for was in earlier.members:
        if seat := race.member(was.user_id) if race.is_room else race.at(was.number):
            total = total_points(was, points)
            race = race.with_seat(
                seat.number, earlier_wins=earlier.wins_of(was), earlier_points=total
            )
    return race


def unsettled_races(user_ids: Collection[int]) -> set[int]:
    """The races that may still wait on these players, or lead to another with them in it."""
    # A room lasts for ever. One that is empty notices who has gone when someone comes back.
    is_in_use = Exists(Presence.objects.filter(race=OuterRef("race")))
    has_more = Q(race__closed="finished", race__round__lt=F("race__last_round"))
    waits = Q(race__closed="") | Q(Q(wants_rematch=True) | is_in_use | has_more, race__rematch=None)
    return set(Seat.objects.filter(waits, user__in=user_ids).values_list("race", flat=True))


def join(race_id: int, player: User, nickname: str | None = None) -> RaceState:
    """Gives the race, or a room's current round. ``None`` keeps the nickname as it is."""
    nickname = nickname and nicknames.allowed(nickname, player)

    def seat(race: RaceState, now: datetime) -> RaceState:
        if race.is_room and race.rematch:
            return race
        sockets = Presence.objects.filter(race=race.id, user=player).count()
        if race.is_room:
            who = SeatState(HOST, player.pk, player.username, player.is_guest, sockets=sockets)
            if race.room.first_round_id and not race.member(player.pk):
                who = as_last_seated(who, race)
            race = leaving.note_presence(members.join(leaving.catch_up(race, now), who, now), now)
            removals.refuse_if_removed(race, nickname or "")
        else:
            race = race.join(player.pk, player.username, now, sockets)
        if nickname is not None:
            race = nicknames.give(race, player.pk, nickname)
        return nicknames.keep_distinct(race, player.pk)

    with transaction.atomic():
        lock_players(player.pk)
        race = store.change(race_id, seat)
        while race.is_room and race.rematch_id:
            race = store.change(race.rematch_id, seat)
    return race


def as_last_seated(who: SeatState, room: RaceState) -> SeatState:
    """One who lost their seat comes back with the nickname and points that they had."""
    rounds_so_far = Q(race=room.room_id) | Q(race__first_round=room.room_id)
    last = Seat.objects.filter(rounds_so_far, user=who.user_id).order_by("race").last()
    if last is None:
        return who
    earlier = load(last.race_id)
    seat = earlier.member(who.user_id) or who
    points = total_points(seat, round_points(earlier.seats))
    return replace(
        who, nickname=seat.nickname, earlier_points=points, earlier_wins=earlier.wins_of(seat)
    )


@transaction.atomic
def store_last_move(batch: list[moves.Judged]) -> list[bool]:
    """As ``moves.store``, for one move that ends a racer's game."""
    [judged] = batch
    assert judged.game.seat is not None
    race, number = lock(judged.game.seat.race_id), judged.game.seat.number
    seat = race.at(number)
    if not seat.is_playing or seat.last_seq != judged.seq - 1 or race.is_overdue(timezone.now()):
        transaction.set_rollback(True)
        return [False]
    moves.append(batch)
    moved = race.advance(number, judged.seq, judged.after.cleared, judged.at_ms)
    store.save(race, moved.end_game(number, judged.status, judged.at), {number: judged.after})
    return [True]


def configure(race_id: int, user_id: int | None, changes: dict[str, Any], address: str) -> None:
    """Change a duel's terms. A lobby with new rules gets a new deal."""
    race, deal = load(race_id), None
    matches.configure(race, user_id, changes, timezone.now())  # To refuse before any dealing.
    if (
        user_id
        and race.starts_at is None
        and changes.get("rules", race.deal.rules) != race.deal.rules
    ):
        start.count_new_game(user_id, address)
        deal = pool.winnable_deal(Rules.parse(changes["rules"]), address)
    with transaction.atomic():
        before = lock(race_id)
        race = matches.configure(before, user_id, changes, timezone.now())
        if deal and race.starts_at is None:
            Deal.objects.filter(pk=race.deal.id).update(in_stock=True)
            race = replace(race, deal=state_of(deal))
        store.save(before, race)


def ask_rematch(
    race_id: int,
    user_id: int | None,
    address: str,
    terms_version: int | None = None,
    deal: Deal | None = None,
) -> None:
    """Note that a player wants a rematch. The last to ask starts it, or a room's host."""
    if user_id and not deal:
        start.count_new_game(user_id, address)
    with transaction.atomic():
        before = lock(race_id)
        race = leaving.catch_up(before, timezone.now())
        rules = Rules.parse(matches.coming_terms(race).rules)
        if not race.is_room:
            matches.refuse_if_unseen(race, terms_version)
            race = race.offer_rematch(user_id)
        if not (rounds.is_next_due(race, user_id) if race.is_room else race.is_rematch_due):
            store.save(before, race)
            if deal:
                Deal.objects.filter(pk=deal.pk).update(in_stock=True)
            return
        if deal := deal or pool.deal_at_once(rules):
            start_rematch(before, race, deal)
            return
        transaction.set_rollback(True)
    # Found with no lock held, since it takes the solver a moment.
    ask_rematch(race_id, user_id, address, race.terms_version, pool.winnable_deal(rules, address))


def start_rematch(before: RaceState, race: RaceState, deal: Deal) -> RaceState:
    """Of a locked race. Gives the next, with its sockets moved over."""
    begin, ended = (rounds.start_next, race) if race.is_room else (rematches.start_next, before)
    race, rematch = begin(ended, new_code(), state_of(deal), timezone.now())
    rematch = store.create(rematch)
    race = store.write(before, replace(race, rematch_id=rematch.id), {})
    followers = sql.run(_MOVE_FOLLOWERS, rematch.id, race.id)
    moved = Counter(user_id for *_, user_id in followers)
    for seat in race.members:
        race = race.with_seat(seat.number, sockets=seat.sockets - moved[seat.user_id])
    for seat in rematch.members:
        rematch = rematch.with_seat(seat.number, sockets=moved[seat.user_id])
    # Whoever does not follow is away from the rematch until they connect to it.
    rematch = store.write(rematch, leaving.note_presence(rematch, timezone.now()), {})
    rematch = replace(rematch, processes=frozenset(row[1] for row in followers))
    names = frozenset(row[0] for row in followers)
    announce(store.RaceChanged(race, rematch, names), race.processes)
    return rematch


def state_of(deal: Deal) -> DealState:
    return DealState(deal.pk, deal.rules, deal.commitment, deal.cards)
