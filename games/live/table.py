"""What one socket knows of its game and its race, and how it is kept up to date."""

from dataclasses import replace

from django.utils import timezone

from core.events import Event
from core.refusals import Refusal
from games import endings, news
from games.live import presence, threads
from games.live.admission import Admission
from games.live.bulletins import Bulletin
from games.live.hub import Hub
from games.live.listener import Listener
from games.live.room import Room
from games.models import Game
from games.play.state import GameState, load_game
from games.races import loading, store
from games.races.state import RaceState
from games.races.view import RaceView, race_view, version_of


class Table(Listener):
    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.room: Room | None = None
        self.state: GameState | None = None
        self.peers = frozenset[str]()
        """The processes that have sockets at this game or race."""
        self.told_version = -1
        self._told_bulletin: Bulletin | None = None
        # The furthest that news says a game alone has got: its seq, and whether it has ended.
        self._heard = (0, False)

    @property
    def race(self) -> RaceState | None:
        return self.room.race if self.room else None

    async def opened(self) -> None:
        await super().opened()
        admission = self.admission
        await self._sit_down()
        if admission.game_id and admission.user_id:
            found = await threads.RACES.run(news.processes_of, [admission.user_id])
            self.peers |= found
            self.hub.announce(news.TabOpened(admission.game_id, self.hub.name), found)
        await self._greet()
        await self.push()

    # News

    def has_news(self) -> bool:
        return self._race_is_news() or self._is_behind() or self._is_moving_on()

    def hear(self, event: Event) -> None:
        if isinstance(event, news.GameChanged):
            self._heard = max(self._heard, (event.seq, event.ended))
        elif isinstance(event, news.TabOpened):
            self.meet(self.peers | {event.process})
        super().hear(event)

    def meet(self, peers: frozenset[str]) -> None:
        """A process that is new here may have loaded the game just before its last move."""
        newcomers, self.peers = peers - self.peers - {self.hub.name}, peers
        if newcomers and self.state:
            self.announce_progress(self.state.game, newcomers)

    def announce_progress(self, game: Game, peers: frozenset[str]) -> None:
        where = (False, self.admission.race_id, game.cleared, game.cleared_ms)
        self.hub.announce(news.GameChanged(game.pk, game.last_seq, *where), peers)

    async def push(self) -> None:
        while self.news_waits and not self.closing:
            self.news_waits = False
            try:
                await self.check_access()
                if self._is_behind() and not self._is_moving_on():
                    await self.load()
                    await self.tell_state()
            except Refusal as refusal:
                if refusal.code != "unavailable":
                    await self.end(refusal)
            if self._race_is_news():
                await self._tell_race()
            if self._is_moving_on():
                await self._move_on()

    async def tell_state(self) -> None:
        game = self.state.view(self.admission.origin) if self.state else None
        race = self._race_view()
        if race and race["room"]:
            # A bulletin may be older than this, and a clear may have moved the deadline.
            self.told_version = max(self.told_version, race["version"] - 1)
            if game and game["status"] == Game.Status.PLAYING:
                game["ends_at"] = race["ends_at"] or game["ends_at"]
        await self.tell({"type": "state", "game": game, "race": race})

    async def _tell_race(self) -> None:
        if self.room and (bulletin := self.room.bulletin):
            self.told_version = max(self.told_version, bulletin.version)
            self._told_bulletin = bulletin
            await self.tell(bulletin.message_for(self.admission.user_id, self.admission.origin))
        elif view := self._race_view():
            self.told_version = view["version"]
            await self.tell({"type": "race", "race": view})

    async def load(self) -> None:
        """Catch up, from the database unless the race's state shows a game that is untouched."""
        race = self.race
        seat = race.seat_of(self.admission.user_id) if race else None
        if race and not (seat and race.has_started(timezone.now())):
            self.state = None
        elif race and seat and seat.is_playing and not seat.last_seq:
            self.state = load_game(loading.game_of(race, seat))
        else:
            await self.reload()

    async def reload(self) -> None:
        self.state, race = await threads.RACES.run(_load, self.admission)
        if self.room and race:
            waited = self.news_waits
            self.room.update(race)
            # Still being behind is no news: a game that is gone would be reloaded without end.
            self.news_waits = waited or self._race_is_news()

    async def _sit_down(self, race: RaceState | None = None) -> None:
        # Listening comes before loading, so that no change can fall between the two.
        self.presence.race_id = self.admission.race_id
        self.hub.enter(self)
        if self.admission.race_id:
            self.room = self.hub.enter_race(self, self.admission.race_id)
        race = race or await self.arrive()
        if self.room and race:
            self.room.update(race)

    async def _greet(self) -> None:
        await self.load()
        self.told_version = version_of(self.race, timezone.now()) if self.race else -1
        self._told_bulletin = self.room.bulletin if self.room else None
        await self.tell_state()

    async def _move_on(self) -> None:
        assert self.room
        assert self.race
        heard, next_id = self.room.rematch_news, self.race.rematch_id
        moved = heard.rematch if heard and self.presence.name in heard.followers else None
        try:
            if moved is None:
                self.is_on_record = False
                await threads.RACES.run(presence.depart, self.presence.name)
            self.hub.leave(self)
            self.admission, self.state = replace(self.admission, race_id=next_id), None
            await self._sit_down(moved)
            await self._greet()
        except Refusal as refusal:
            await self.end(refusal)

    def _race_is_news(self) -> bool:
        if self.room and (bulletin := self.room.bulletin):
            has_reactions = bool(bulletin.reactions) and bulletin is not self._told_bulletin
            return has_reactions or bulletin.version > self.told_version
        race = self.race
        return race is not None and version_of(race, timezone.now()) > self.told_version

    def _is_moving_on(self) -> bool:
        return self.presence.follows and bool(self.race and self.race.rematch_id)

    def _is_behind(self) -> bool:
        race, heard = self.race, self._heard
        if race and (seat := race.seat_of(self.admission.user_id)):
            if self.state is None:
                return race.has_started(timezone.now())
            heard = (seat.last_seq, not seat.is_playing)
        game = self.state.game if self.state else None
        return game is not None and heard > (game.last_seq, game.status != "playing")

    def _race_view(self) -> RaceView | None:
        race, who = self.race, self.admission
        return race_view(race, who.user_id, who.origin, timezone.now()) if race else None


def _load(admission: Admission) -> tuple[GameState | None, RaceState | None]:
    if admission.race_id is None:
        own = Game.objects.in_full().filter(user=admission.user_id)
        game = own.filter(pk=admission.game_id or 0).first()
        if game:
            endings.expire_if_due(game)
        return load_game(game) if game else None, None
    race = loading.load(admission.race_id)
    if race.is_overdue(timezone.now()):
        race = store.change(race.id, RaceState.expire)
    seat = race.seat_of(admission.user_id)
    has_begun = seat and race.has_started(timezone.now())
    return load_game(loading.game_of(race, seat)) if seat and has_begun else None, race
