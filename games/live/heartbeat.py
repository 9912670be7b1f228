"""A web process's periodic work: deadlines, its lease, and making up for events that were lost."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence

from django.conf import settings
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.models import Ban, User
from core import sql
from core.events import Event
from core.refusals import Refusal
from games import stopping
from games.events import AccessChanged, GameChanged
from games.live import presence, threads
from games.live.admission import Admission
from games.live.hub import Hub, Listener
from games.live.player import PlayerConsumer, Push, player_versions
from games.models import Game
from games.races import loading
from games.races.state import RaceState
from games.races.store import RaceChanged

logger = logging.getLogger(__name__)

# Small batches with rests between them, so that no move waits long behind a repair.
BATCH_SIZE = 100
REST_SECONDS = 0.05
# A race's revision and its games' moves only ever rise, so their sum shows any change.
_CHANGES = """SELECT id, revision + coalesce((SELECT sum(last_seq) FROM games_game
    WHERE seat_id IN (SELECT id FROM games_seat WHERE race_id = race.id)), 0)
    FROM games_race race WHERE id IN {}"""


def start(hub: Hub, pushes: Sequence[Push]) -> None:
    hub.spawn(every(settings.REPAIR_SECONDS, lambda: _keep_presence(hub)))
    hub.spawn(every(settings.SWEEP_SECONDS, _sweep))
    hub.spawn(every(settings.REPAIR_SECONDS, lambda: _repair(hub, pushes)))


async def every(seconds: float, work: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await work()
        except Refusal:
            pass  # The database is away, which has been logged.
        except Exception:
            logger.exception("The heartbeat failed")
        await asyncio.sleep(seconds)


async def _sweep() -> None:
    try:
        await threads.HEARTBEAT.run(stopping.sweep, presence.up_since())
    except Refusal:
        presence.note_outage()


async def _keep_presence(hub: Hub) -> None:
    """Renew the lease, and mend the record after a lapse or a write that failed."""
    before = {listener for listener in hub.listeners if listener.is_on_record}
    recorded = await threads.HEARTBEAT.run(presence.renew_lease, hub.name)
    for name in recorded - {listener.presence.name for listener in hub.listeners}:
        await threads.HEARTBEAT.run(presence.depart, name)
    for listener in before:
        if listener.presence.name not in recorded and listener in hub.listeners:
            await threads.HEARTBEAT.run(presence.arrive, listener.presence)
    await threads.HEARTBEAT.run(presence.drop_lapsed)


async def _repair(hub: Hub, pushes: Sequence[Push]) -> None:
    by_race = sorted(hub.listeners, key=lambda listener: listener.admission.race_id or 0)
    for at in range(0, len(by_race), BATCH_SIZE):
        listeners = by_race[at : at + BATCH_SIZE]
        admissions = [listener.admission for listener in listeners]
        groups = {hub.groups[each.race_id] for each in admissions if each.race_id in hub.groups}
        races = {group.race.id: group.race for group in groups if group.race}
        for event in await threads.HEARTBEAT.run(_missed_events, admissions, races):
            hub.deliver(event)
        await _compare_versions(listeners, pushes)
        # These retry whatever found the database away.
        for group in groups:
            group.settle_if_due()
        for listener in listeners:
            listener.check()
        await asyncio.sleep(REST_SECONDS)


async def _compare_versions(listeners: list[Listener], pushes: Sequence[Push]) -> None:
    if own := [each for each in listeners if isinstance(each, PlayerConsumer)]:
        user_ids = [each.admission.user_id for each in own if each.admission.user_id]
        versions = await threads.HEARTBEAT.run(player_versions, pushes, user_ids)
        for socket in own:
            socket.compare(versions[socket.admission.user_id])


def _missed_events(admissions: list[Admission], races: dict[int, RaceState]) -> list[Event]:
    missed: list[Event] = []
    for race_id, count in sql.run(_CHANGES.format(sql.marks([0, *races])), 0, *races):
        if count > races[race_id].revision + sum(seat.last_seq for seat in races[race_id].seats):
            missed.append(RaceChanged(loading.load(race_id)))
    alone = Game.objects.filter(pk__in=[each.game_id for each in admissions if each.game_id])
    for game_id, seq, status in alone.values_list("pk", "last_seq", "status"):
        missed.append(GameChanged(game_id, seq, ended=status != "playing"))
    logins = {each.session_key: each.user_id for each in admissions if each.user_id}
    sessions = Session.objects.filter(pk__in=logins, expire_date__gt=timezone.now())
    doubted = {logins[key] for key in logins.keys() - sessions.values_list("pk", flat=True)}
    players = User.objects.filter(pk__in=logins.values(), is_active=True)
    hashes = {p.pk: p.get_session_auth_hash() for p in players.only("password", "login_hashes")}
    doubted |= {
        each.user_id
        for each in admissions
        if each.user_id and hashes.get(each.user_id) != each.login_hash
    }
    banned = Ban.objects.active().filter(user__in=logins.values()).values_list("user", flat=True)
    return missed + [AccessChanged(user_id) for user_id in doubted.union(banned)]
