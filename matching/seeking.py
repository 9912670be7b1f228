"""A player's own side of the queue: joining it, leaving it, and what they were given."""

import math
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from accounts.models import User
from core.refusals import Refusal
from games import news
from games.models import Presence, Race, Seat
from games.play import start
from games.races import matched, store
from games.races.state import RaceState
from matching.models import Seek
from matching.pairing import OVERDUE_SECONDS

LAPSE = timedelta(seconds=5)
FREE_NO_SHOWS = 2
NO_SHOWS_FORGOTTEN = timedelta(hours=1)
WAIT_PER_NO_SHOW = timedelta(minutes=1)
LONGEST_WAIT = timedelta(minutes=5)


def begin(player: User, address: str) -> None:
    """Join the queue, unless the player is in it or has a race to go to."""
    with transaction.atomic():
        start.lock_player(player)
        seek = Seek.objects.get_or_create(user=player)[0]
        if keep_alive(player.pk) or any(given(player.pk).values()):
            return
        if racing([player.pk]).exists():
            raise Refusal("busy", _("You are in a race already. Finish it first."), 409)
        _refuse_if_waiting(seek)
        start.count_new_game(player.pk, address)
        now = timezone.now()
        Seek.objects.filter(pk=player.pk).update(since=now, asked_at=now, race=None, game=None)
        news.player_changed(player.pk)
    withdraw_offers(player.pk)


def withdraw_offers(user_id: int) -> None:
    """One that was taken up now would put the player in two races."""
    offers = Q(ready=True, race__starts_at=None, race__closed="") | Q(
        wants_rematch=True, race__rematch=None
    )
    for race_id in Seat.objects.filter(offers, user=user_id).values_list("race", flat=True):
        with suppress(Refusal):
            store.change(race_id, lambda race, now: _without_offer(race, user_id, now))


def stop(user_id: int) -> None:
    Seek.objects.filter(pk=user_id).update(since=None)


def leave_computer(user_id: int) -> None:
    """A game against the computer goes on, but no longer keeps its player out of the queue."""
    Seek.objects.filter(pk=user_id, game__isnull=False).exclude(game__pace="").update(game=None)


def keep_alive(user_id: int) -> bool:
    """Note that a player has asked. False if they are not seeking."""
    return bool(alive().filter(pk=user_id).update(asked_at=timezone.now()))


def alive() -> QuerySet[Seek]:
    listening = Presence.objects.filter(is_own=True).values("user")
    seeks = Seek.objects.filter(since__isnull=False)
    return seeks.filter(Q(asked_at__gt=timezone.now() - LAPSE) | Q(user__in=listening))


def racing(user_ids: list[int]) -> QuerySet[Seat]:
    """These players' seats in races that still need them."""
    is_matched = Q(race__starts_at=None, race__rated_round__gt=0)
    undecided = Seat.objects.filter(user__in=user_ids, race__closed="", race__reason="")
    return undecided.filter(is_matched | Q(game__status="playing"))


def given(user_id: int) -> dict[str, Any]:
    """The rated race, or else the game, that the player should be at."""
    # Through the open races, which are few, and not through all of the player's seats.
    rated = Race.objects.filter(closed="", rated_round__gt=0)
    if code := racing([user_id]).filter(race__in=rated).values_list("race__code").first():
        return {"race": code[0], "game": None}
    playing = Seek.objects.filter(pk=user_id, game__status="playing")
    games = playing.filter(game__ends_at__gt=timezone.now())
    return {"race": None, "game": games.values_list("game__public_id", flat=True).first()}


def after_no_show(race: RaceState) -> None:
    """Whoever was there goes to the front of the queue. Whoever was not is noted."""
    now, is_no_show = timezone.now(), race.reason == "no_show"
    absent = matched.absentees(race) if is_no_show else []
    at_fault = matched.at_fault(race, now) if is_no_show else []
    front = now - timedelta(seconds=OVERDUE_SECONDS)
    seeks = Seek.objects.filter(race=race.id).order_by("pk").select_for_update(no_key=True)
    for seek in seeks:
        seat = race.seat_of(seek.pk)
        if seat is None or seat.is_gone:
            continue
        if seat in at_fault:
            is_recent = seek.no_show_at and now - seek.no_show_at < NO_SHOWS_FORGOTTEN
            seek.no_shows, seek.no_show_at = seek.no_shows + 1 if is_recent else 1, now
        elif seat.sockets and seat not in absent:
            seek.since, seek.asked_at = front, now
        seek.race = None
        seek.save()


def _without_offer(race: RaceState, user_id: int, now: datetime) -> RaceState:
    if race.rated_round and not race.is_decided:
        return race
    if race.starts_at is None:
        return race.set_ready(user_id, False, now)
    return race.offer_rematch(user_id, wanted=False)


def _refuse_if_waiting(seek: Seek) -> None:
    if seek.no_show_at is None or not settings.RATE_LIMITS:
        return
    wait = min((seek.no_shows - FREE_NO_SHOWS) * WAIT_PER_NO_SHOW, LONGEST_WAIT)
    if (seconds := math.ceil((seek.no_show_at + wait - timezone.now()).total_seconds())) > 0:
        minutes = math.ceil(seconds / 60)
        sentence = ngettext_lazy(
            "You have missed several races. You can race anyone again in %(minutes)d minute.",
            "You have missed several races. You can race anyone again in %(minutes)d minutes.",
            "minutes",
        )
        raise Refusal("rate_limited", sentence, 429, seconds, minutes=minutes)
