"""A socket at a game alone or in a race: what it is sent, and what it is told."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from core.events import Event
from core.refusals import Refusal
from games import engine, events, stopping
from games.live import messages, presence, requests, threads, watching, writer
from games.live.admission import Admission
from games.live.connection import Connection
from games.live.groups import RaceGroup
from games.live.hub import Hub
from games.live.snapshots import RoomSnapshot
from games.models import Game
from games.play import moves
from games.play.state import GameState, load_game
from games.races import commands, loading, matches, members, rounds, store
from games.races.state import RaceState, not_seated
from games.races.view import race_view, version_of
from games.refusals import engine_refusal


class TableConsumer(Connection):
    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.group: RaceGroup | None = None
        self.state: GameState | None = None
        self.peers = frozenset[str]()
        """The processes that have sockets at this game or race."""
        self.told_version = -1
        self.watches = False
        self._told_tables: object = None
        self._told_snapshot: RoomSnapshot | None = None
        # The furthest that an event says a game alone has got: its seq, and whether it has ended.
        self._heard = (0, False)

    @property
    def race(self) -> RaceState | None:
        return self.group.race if self.group else None

    async def opened(self) -> None:
        admission = self.admission
        await self._sit_down()
        if admission.game_id and admission.user_id:
            found = await threads.RACES.run(events.processes_of, [admission.user_id])
            self.peers |= found
            self.hub.announce(events.TabOpened(admission.game_id, self.hub.name), found)
        await self._tell_first_state()

    # What the client sends

    async def answer(self, text: str | None) -> None:
        try:
            await self._obey(messages.parse(text))
        except Refusal as refusal:
            await self.reject(refusal, text)
            await self._tell_state()

    async def _obey(self, message: messages.Message) -> None:
        match message:
            case messages.Play():
                await self._play(message)
            case messages.Ping():
                await self.tell({"type": "pong", "now": timezone.now()})
            case messages.Resign():
                state = await self._own_game()
                stopped = await threads.RACES.run(stopping.stop, state.game, Game.Status.RESIGNED)
                await self._reload()
                if not stopped:
                    raise moves.game_over()
                await self._tell_state()
            case _ if self.race is None:
                raise Refusal("wrong_phase", _("That can be done only in a race."), 409)
            case messages.Follow():
                await threads.RACES.run(presence.follow, self.presence.name)
                self.presence.follows = self.push_pending = True
                await self._tell_state()
            case messages.Watch():
                self.watches, self._told_tables = True, None
                self.check()
            case _ if self.race:
                await self._change_race(self.race, message)

    async def _play(self, message: messages.Play) -> None:
        try:
            move = engine.Move.parse(message.move)
        except ValueError as fault:
            raise engine_refusal("malformed", fault) from None
        state = self.state or await self._own_game()
        in_turn = message.seq == len(state.moves) + 1
        if in_turn and await self._store(state, message.seq, move):
            return
        if message.seq > len(state.moves):
            # Another tab, or a deadline, may have got there first.
            await self._reload()
            state = await self._own_game()
        if repeated := moves.judged_before(state, message.seq, move):
            await self.tell(repeated.ack())
            if in_turn and (len(state.moves) > message.seq or not state.game.is_playing):
                await self._tell_state()
        elif not await self._store(state, message.seq, move):
            await self._reload()
            raise Refusal("stale", _("The game has moved on without that move."), 409)

    async def _store(self, state: GameState, seq: int, move: engine.Move) -> bool:
        judged = moves.judge(state, seq, move, timezone.now())
        if not await writer.store(judged):
            return False
        moves.advance(state, judged)
        await self.tell(judged.ack())
        self._announce_progress(state.game, self.peers)
        return True

    async def _own_game(self) -> GameState:
        if self.state is None:
            await self._load()
        if self.state is not None:
            return self.state
        if self.race and self.race.seat_of(self.admission.user_id):
            raise Refusal("not_started", _("The race has not started."), 409)
        raise not_seated()

    async def _change_race(self, race: RaceState, message: messages.Message) -> None:
        user_id = self.admission.user_id
        if isinstance(message, messages.React):
            seat = members.present(rounds.refuse_unless_room(race), user_id)
            self.hub.announce(
                events.Reacted(race.id, seat.number, message.reaction), race.processes
            )
        elif isinstance(message, messages.Rematch) and message.wanted:
            is_classic = matches.coming_terms(race).rules == "classic"
            asked = race.id, user_id, self.admission.address, message.terms_version
            await (threads.RACES if is_classic else threads.DEALING).run(
                commands.ask_rematch, *asked
            )
        elif isinstance(message, messages.Configure) and (terms := message.terms()):
            if (message.seats, message.locked, message.grace_s) != (None, None, None):
                raise Refusal("malformed", _("A match or a head start is for a race between two."))
            await threads.DEALING.run(
                commands.configure, race.id, user_id, terms, self.admission.address
            )
        else:
            transition = partial(requests.apply, message, user_id)
            await threads.RACES.run(store.change, race.id, transition)

    # What it is told

    def is_outdated(self) -> bool:
        is_stale = self._race_has_changed() or self._is_behind() or self._tables_have_changed()
        return is_stale or self._should_follow_rematch()

    def hear(self, event: Event) -> None:
        if isinstance(event, events.GameChanged):
            self._heard = max(self._heard, (event.seq, event.ended))
        elif isinstance(event, events.TabOpened):
            self.update_peers(self.peers | {event.process})
        super().hear(event)

    def update_peers(self, peers: frozenset[str]) -> None:
        """A process that is new here may have loaded the game just before its last move."""
        newcomers, self.peers = peers - self.peers - {self.hub.name}, peers
        if newcomers and self.state:
            self._announce_progress(self.state.game, newcomers)

    def _announce_progress(self, game: Game, peers: frozenset[str]) -> None:
        where = (False, self.admission.race_id, game.cleared, game.cleared_ms)
        self.hub.announce(events.GameChanged(game.pk, game.last_seq, *where), peers)

    async def catch_up(self) -> None:
        try:
            if self._is_behind() and not self._should_follow_rematch():
                await self._load()
                await self._tell_state()
        finally:
            # This needs no database.
            if self._race_has_changed():
                await self._tell_race()
        if self._should_follow_rematch():
            await self._follow_rematch()
        if self.group and self.race and self._tables_have_changed():
            shown = self._tables_shown()
            await self.tell(await self.group.tables.message(self.race, self.admission.user_id))
            self._told_tables = shown

    async def _tell_state(self) -> None:
        game = self.state.view(self.admission.origin) if self.state else None
        race = self._race_view()
        if race and race["room"]:
            # A snapshot may be older than this, and a clear may have moved the deadline.
            self.told_version = max(self.told_version, race["version"] - 1)
            if game and game["status"] == Game.Status.PLAYING:
                game["ends_at"] = race["ends_at"] or game["ends_at"]
        await self.tell({"type": "state", "game": game, "race": race})

    async def _tell_race(self) -> None:
        if self.group and (snapshot := self.group.snapshot):
            self.told_version = max(self.told_version, snapshot.version)
            self._told_snapshot = snapshot
            await self.tell(snapshot.message_for(self.admission.user_id, self.admission.origin))
        elif view := self._race_view():
            self.told_version = view["version"]
            await self.tell({"type": "race", "race": view})

    async def _load(self) -> None:
        """Catch up, from the database unless the race's state shows a game that is untouched."""
        race = self.race
        seat = race.seat_of(self.admission.user_id) if race else None
        if race and not (seat and race.has_dealt(seat, timezone.now())):
            self.state = None
        elif race and seat and seat.is_playing and not seat.last_seq:
            self.state = load_game(loading.game_of(race, seat))
        else:
            await self._reload()

    async def _reload(self) -> None:
        self.state, race = await threads.RACES.run(_load, self.admission)
        if self.group and race:
            waited = self.push_pending
            self.group.update(race)
            # Not for still being behind: a game that is gone would be reloaded without end.
            self.push_pending = waited or self._race_has_changed()

    async def _sit_down(self, race: RaceState | None = None) -> None:
        # Listening comes before loading, so that no change can fall between the two.
        self.presence.race_id = self.admission.race_id
        self.hub.enter(self)
        if self.admission.race_id:
            self.group = self.hub.enter_race(self, self.admission.race_id)
        race = race or await self.arrive()
        if self.group and race:
            self.group.update(race)

    async def _tell_first_state(self) -> None:
        await self._load()
        self.told_version = version_of(self.race, timezone.now()) if self.race else -1
        self._told_snapshot = self.group.snapshot if self.group else None
        await self._tell_state()

    async def _follow_rematch(self) -> None:
        assert self.group
        assert self.race
        heard, next_id = self.group.rematch_event, self.race.rematch_id
        moved = heard.rematch if heard and self.presence.name in heard.followers else None
        try:
            if moved is None:
                self.is_on_record = False
                await threads.RACES.run(presence.depart, self.presence.name)
            self.hub.leave(self)
            self.admission, self.state = replace(self.admission, race_id=next_id), None
            await self._sit_down(moved)
            await self._tell_first_state()
        except Refusal as refusal:
            await self.end(refusal)

    def _race_has_changed(self) -> bool:
        if self.group and (snapshot := self.group.snapshot):
            has_reactions = bool(snapshot.reactions) and snapshot is not self._told_snapshot
            return has_reactions or snapshot.version > self.told_version
        race = self.race
        return race is not None and version_of(race, timezone.now()) > self.told_version

    def _tables_have_changed(self) -> bool:
        return self.watches and self._tables_shown() not in ([], self._told_tables)

    def _tables_shown(self) -> list[tuple[int | None, int]]:
        seats = watching.seats_shown(self.race, self.admission.user_id) if self.race else []
        return [(seat.game_id, seat.last_seq) for seat in seats]

    def _should_follow_rematch(self) -> bool:
        return self.presence.follows and bool(self.race and self.race.rematch_id)

    def _is_behind(self) -> bool:
        race, heard = self.race, self._heard
        if race and (seat := race.seat_of(self.admission.user_id)):
            if self.state is None:
                return race.has_dealt(seat, timezone.now())
            heard = (seat.last_seq, not seat.is_playing)
        game = self.state.game if self.state else None
        return game is not None and heard > (game.last_seq, game.status != "playing")

    def _race_view(self) -> Mapping[str, Any] | None:
        race, who = self.race, self.admission
        if self.group and race and race.is_room:
            return self.group.newest(race).view_for(who.user_id, who.origin)
        return race_view(race, who.user_id, who.origin, timezone.now()) if race else None


def _load(admission: Admission) -> tuple[GameState | None, RaceState | None]:
    if admission.race_id is None:
        own = Game.objects.select_related("user", "deal", "daily").filter(user=admission.user_id)
        game = own.filter(pk=admission.game_id or 0).first()
        if game:
            stopping.expire_if_due(game)
        return load_game(game) if game else None, None
    race = loading.load(admission.race_id)
    if race.is_overdue(timezone.now()):
        race = store.change(race.id, RaceState.expire)
    seat = race.seat_of(admission.user_id)
    has_begun = seat and race.has_dealt(seat, timezone.now())
    return load_game(loading.game_of(race, seat)) if seat and has_begun else None, race
