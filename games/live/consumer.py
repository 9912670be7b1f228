"""The protocol, for a game alone and for a race."""

import secrets
from contextlib import suppress

from django.utils import timezone

from core.events import GameChanged
from core.refusals import Refusal
from games import endings, engine, lookup
from games.live import messages, presence, threads
from games.live.admission import Admission, admit_again
from games.live.connection import Connection
from games.live.hub import Hub
from games.live.room import Room
from games.models import Game, Presence
from games.play import moves
from games.play.visibility import GameState
from games.races import commands
from games.races.state import RaceState, load_race
from games.refusals import engine_refusal


class TableConsumer(Connection):
    def __init__(self, hub: Hub) -> None:
        super().__init__()
        self.hub = hub
        self.room: Room | None = None
        self.state: GameState | None = None
        self._told_version = -1
        # The furthest that news says the game has got: its seq, and whether it has ended.
        self._heard = (0, False)
        self._access_in_doubt = False
        self._news_waits = False

    async def opened(self) -> None:
        admission = self.admission
        self.presence = Presence(
            name=secrets.token_hex(8),
            process=self.hub.name,
            address=admission.address,
            user_id=admission.user_id,
            race_id=admission.race_id,
        )
        # Listening comes before loading, so that no change can fall between the two.
        self.room = self.hub.enter(self)
        await threads.ROOMS.run(presence.arrive, self.presence)
        await self._reload()
        if self.race is not None:
            self._told_version = self.race.version(timezone.now())
        await self._tell_state()
        await self._push()

    async def closed(self) -> None:
        if self in self.hub.listeners:
            self.hub.leave(self)
            with suppress(Refusal):  # The heartbeat will try again.
                await threads.ROOMS.run(presence.depart, self.presence)

    @property
    def race(self) -> RaceState | None:
        return self.room.race if self.room else None

    # What the client sends

    async def answer(self, text: str | None) -> None:
        try:
            await self._obey(messages.parse(text))
        except Refusal as refusal:
            await self.tell(messages.rejection(refusal, text))
            await self._tell_state()
        if self._news_waits:
            await self._push()

    async def _obey(self, message: messages.Message) -> None:
        match message:
            case messages.Play():
                await self._play(message)
            case messages.Ping():
                await self.tell({"type": "pong", "now": timezone.now()})
            case messages.Resign():
                state = await self._own_game()
                stopped = await threads.ROOMS.run(endings.stop, state.game, Game.Status.RESIGNED)
                await self._reload()
                if not stopped:
                    raise moves.game_over()
                await self._tell_state()
            case _:
                await self._change_race(message)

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
            raise Refusal("stale", "The game has moved on without that move.", 409)

    async def _store(self, state: GameState, seq: int, move: engine.Move) -> bool:
        judged = moves.judge(state, seq, move, timezone.now())
        if not await self.hub.writer.store(judged):
            return False
        moves.advance(state, judged)
        await self.tell(judged.ack())
        game, seat = state.game, state.game.seat
        place = (seat.race_id, seat.number) if seat else (None, None)
        self.hub.announce(GameChanged(game.pk, seq, False, judged.after.cleared, *place))
        return True

    async def _own_game(self) -> GameState:
        if self._game_is_due():
            await self._reload()
        if self.state is not None:
            return self.state
        if self.race and self.race.seat_of(self.admission.user_id) is not None:
            raise Refusal("not_started", "The race has not started.", 409)
        raise commands.not_seated()

    async def _change_race(self, message: messages.Message) -> None:
        race_id, user_id = self.admission.race_id, self.admission.user_id
        if race_id is None:
            raise Refusal("wrong_phase", "That can be done only in a race.", 409)
        match message:
            case messages.Ready():
                await threads.ROOMS.run(commands.set_ready, race_id, user_id, message.ready)
            case messages.Leave():
                await threads.ROOMS.run(commands.leave, race_id, user_id)
            case messages.FreeSeat():
                await threads.ROOMS.run(commands.free_seat, race_id, user_id)
            case _:
                is_classic = self.race is not None and self.race.rules == "classic"
                lane = threads.ROOMS if is_classic else threads.DEALING
                await lane.run(_ask_rematch, race_id, self.admission)
        # Answered even if nothing changed. A change's own news has reached the room by now.
        self._told_version, self._news_waits = -1, True

    # What the client is told

    def race_changed(self) -> None:
        if self._behind() or self._access_in_doubt or self._race_is_news():
            self._wake()

    def game_changed(self, event: GameChanged) -> None:
        self._heard = max(self._heard, (event.seq, event.ended))
        if self._behind():
            self._wake()

    def access_changed(self) -> None:
        self._access_in_doubt = True
        self._wake()

    def _wake(self) -> None:
        if not self._news_waits:
            self._news_waits = True
            # Whoever holds the turn pushes before giving it up.
            if not self.turn.locked():
                self.hub.spawn(self._push_in_turn())

    async def _push_in_turn(self) -> None:
        async with self.turn:
            await self._push()

    async def _push(self) -> None:
        while self._news_waits and not self.closing:
            self._news_waits = False
            try:
                if self._access_in_doubt:
                    await self._check_access()
                if self._behind():
                    await self._reload()
                    await self._tell_state()
            except Refusal as refusal:
                if refusal.code != "unavailable":
                    await self.end(refusal)
            if self.race is not None and self._race_is_news():
                view = self.race.view(self.admission.user_id, self.admission.origin, timezone.now())
                self._told_version = view["version"]
                await self.tell({"type": "race", "race": view})

    async def _check_access(self) -> None:
        self._access_in_doubt = False
        try:
            await threads.ROOMS.run(admit_again, self.admission)
        except Refusal:
            self._access_in_doubt = True
            raise

    def _race_is_news(self) -> bool:
        return self.race is not None and self.race.version(timezone.now()) > self._told_version

    def _behind(self) -> bool:
        if self.state is None:
            return self._game_is_due()
        return self._heard > (len(self.state.moves), self.state.game.status != "playing")

    def _game_is_due(self) -> bool:
        race = self.race
        if self.state is not None or race is None or not race.has_started(timezone.now()):
            return False
        return race.seat_of(self.admission.user_id) is not None

    async def _reload(self) -> None:
        self.state, race = await threads.ROOMS.run(_load, self.admission)
        if self.room is not None and race is not None:
            waited = self._news_waits
            self.room.update(race)
            # Still being behind is no news: a game that is gone would be reloaded without end.
            self._news_waits = waited or self._race_is_news()

    async def _tell_state(self) -> None:
        user_id, origin = self.admission.user_id, self.admission.origin
        game = self.state.view(origin) if self.state else None
        race = self.race.view(user_id, origin, timezone.now()) if self.race else None
        await self.tell({"type": "state", "game": game, "race": race})


def _ask_rematch(race_id: int, admission: Admission) -> None:
    commands.ask_rematch(race_id, admit_again(admission), admission.address)


def _load(admission: Admission) -> tuple[GameState | None, RaceState | None]:
    user_id, race_id = admission.user_id, admission.race_id
    state = lookup.own_game(user_id, admission.game_id, race_id) if user_id else None
    return state, load_race(race_id) if race_id else None
