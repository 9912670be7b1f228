"""A player's own side of the queue: joining it, leaving it, and what they were given."""

import math
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any, TypedDict

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from accounts.locks import lock_players
from accounts.models import User
from core import sql
from core.refusals import Refusal
from games.models import Presence
from games.play import start
from games.races import matched, store
from games.races.state import RaceState
from social.matching.models import Seek
from social.matching.pairing import OVERDUE_SECONDS

LAPSE = timedelta(seconds=5)
FREE_NO_SHOWS = 2
NO_SHOWS_FORGOTTEN = timedelta(hours=1)
WAIT_PER_NO_SHOW = timedelta(minutes=1)
LONGEST_WAIT = timedelta(minutes=5)


# A crowd asks these many times a second, so they are plain SQL.
_KEEP_ALIVE = """UPDATE matching_seek SET asked_at = %s WHERE user_id = %s AND since IS NOT NULL
    AND (asked_at > %s OR EXISTS (
        SELECT 1 FROM games_presence WHERE user_id = matching_seek.user_id AND is_own))
    RETURNING user_id"""
_RACING = """SELECT race.code, race.kind = 'matched' FROM games_seat seat
    JOIN games_race race ON race.id = seat.race_id
    LEFT JOIN games_game game ON game.seat_id = seat.id
    WHERE seat.user_id = %s AND race.closed = '' AND race.reason = ''
        AND (game.status = 'playing' OR race.starts_at IS NULL AND race.kind = 'matched')"""
_PLAYING = """SELECT public_id FROM matching_seek seek JOIN games_game game ON game.id = game_id
    WHERE seek.user_id = %s AND status = 'playing' AND ends_at > %s"""
_OFFERS = """SELECT race_id FROM games_seat seat JOIN games_race race ON race.id = race_id
    WHERE user_id = %s AND (
        ready AND starts_at IS NULL AND closed = '' OR wants_rematch AND rematch_id IS NULL)"""


def begin(player: User, address: str) -> None:
    """Join the queue, unless the player is in it or has a race to go to."""
    with transaction.atomic():
        lock_players(player.pk)
        if keep_alive(player.pk) or any(given(player.pk).values()):
            return
        if is_racing(player.pk):
            raise Refusal("busy", _("You are in a race already. Finish it first."), 409)
        [seek] = sql.select(Seek, user_id=[player.pk]) or [Seek(player.pk)]
        _refuse_if_waiting(seek)
        start.count_new_game(player.pk, address)
        seek.since = seek.asked_at = timezone.now()
        seek.race_id = seek.game_id = None
        sql.insert([seek], replacing=["user_id"])
    withdraw_offers(player.pk)


def withdraw_offers(user_id: int) -> None:
    """One that was taken up now would put the player in two races."""
    for (race_id,) in sql.run(_OFFERS, user_id):
        with suppress(Refusal):
            store.change(race_id, lambda race, now: _without_offer(race, user_id, now))


def stop(user_id: int) -> None:
    Seek.objects.filter(pk=user_id).update(since=None)


def leave_computer(user_id: int) -> None:
    """A game against the computer goes on, but no longer keeps its player out of the queue."""
    Seek.objects.filter(pk=user_id).update(game=None)


def keep_alive(user_id: int) -> bool:
    """Note that a player has asked. False if they are not seeking."""
    now = timezone.now()
    return bool(sql.run(_KEEP_ALIVE, sql.time(now), user_id, sql.time(now - LAPSE)))


def since(user_id: int) -> datetime | None:
    return next((seek.since for seek in sql.select(Seek, user_id=[user_id])), None)


def alive() -> QuerySet[Seek]:
    listening = Presence.objects.filter(is_own=True).values("user")
    seeks = Seek.objects.filter(since__isnull=False)
    return seeks.filter(Q(asked_at__gt=timezone.now() - LAPSE) | Q(user__in=listening))


def is_racing(user_id: int) -> bool:
    """Whether a race still needs the player."""
    return bool(sql.run(_RACING, user_id))


class Given(TypedDict):
    race: str | None
    game: str | None


def given(user_id: int) -> Given:
    """The rated race, or else the game, that the player should be at."""
    if code := next((code for code, rated in sql.run(_RACING, user_id) if rated), None):
        return {"race": code, "game": None}
    games = sql.run(_PLAYING, user_id, sql.time(timezone.now()))
    return {"race": None, "game": games[0][0] if games else None}


def match_message(user_id: int) -> dict[str, Any] | None:
    return {"type": "match", **found} if any((found := given(user_id)).values()) else None


def match_versions(user_ids: list[int]) -> dict[int, object]:
    return {seek.pk: (seek.race_id, seek.game_id) for seek in sql.select(Seek, user_id=user_ids)}


def lock(user_ids: Collection[int]) -> None:
    list(Seek.objects.filter(pk__in=user_ids).order_by("pk").select_for_update(no_key=True))


def merge(guest: User, account: User) -> None:
    if seek := Seek.objects.filter(user=guest).first():
        kept = Seek.objects.get_or_create(user=account)[0]
        kept.race_id, kept.game_id = seek.race_id or kept.race_id, seek.game_id or kept.game_id
        if seek.no_shows > kept.no_shows:
            kept.no_shows, kept.no_show_at = seek.no_shows, seek.no_show_at
        kept.save()
        seek.delete()


def close(account: User) -> None:
    Seek.objects.filter(user=account).delete()


def after_no_show(race: RaceState) -> None:
    """Whoever was there goes to the front of the queue. Whoever was not is noted."""
    now = timezone.now()
    absent, at_fault = matched.absentees(race), matched.at_fault(race, now)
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
    if race.is_rated and not race.is_decided:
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
