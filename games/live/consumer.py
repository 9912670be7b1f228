"""Answers what a client sends, at a game alone or in a race."""

from functools import partial

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from core.refusals import Refusal
from games import endings, engine, news
from games.live import messages, presence, requests, threads, writer
from games.live.table import Table
from games.models import Game
from games.play import moves
from games.play.state import GameState
from games.races import commands, members, rounds, store
from games.races.state import RaceState, not_seated
from games.refusals import engine_refusal


class TableConsumer(Table):
    async def answer(self, text: str | None) -> None:
        try:
            await self._obey(messages.parse(text))
        except Refusal as refusal:
            await self.reject(refusal, text)
            await self.tell_state()
        if self.news_waits:
            await self.push()

    async def _obey(self, message: messages.Message) -> None:
        match message:
            case messages.Play():
                await self._play(message)
            case messages.Ping():
                await self.tell({"type": "pong", "now": timezone.now()})
            case messages.Resign():
                state = await self._own_game()
                stopped = await threads.RACES.run(endings.stop, state.game, Game.Status.RESIGNED)
                await self.reload()
                if not stopped:
                    raise moves.game_over()
                await self.tell_state()
            case _ if self.race is None:
                raise Refusal("wrong_phase", _("That can be done only in a race."), 409)
            case messages.Follow():
                await threads.RACES.run(presence.follow, self.presence.name)
                self.presence.follows = self.news_waits = True
                await self.tell_state()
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
            await self.reload()
            state = await self._own_game()
        if repeated := moves.judged_before(state, message.seq, move):
            await self.tell(repeated.ack())
            if in_turn and (len(state.moves) > message.seq or not state.game.is_playing):
                await self.tell_state()
        elif not await self._store(state, message.seq, move):
            await self.reload()
            raise Refusal("stale", _("The game has moved on without that move."), 409)

    async def _store(self, state: GameState, seq: int, move: engine.Move) -> bool:
        judged = moves.judge(state, seq, move, timezone.now())
        if not await writer.store(judged):
            return False
        moves.advance(state, judged)
        await self.tell(judged.ack())
        self.announce_progress(state.game, self.peers)
        return True

    async def _own_game(self) -> GameState:
        if self.state is None:
            await self.load()
        if self.state is not None:
            return self.state
        if self.race and self.race.seat_of(self.admission.user_id):
            raise Refusal("not_started", _("The race has not started."), 409)
        raise not_seated()

    async def _change_race(self, race: RaceState, message: messages.Message) -> None:
        user_id = self.admission.user_id
        if isinstance(message, messages.React):
            seat = members.present(rounds.refuse_unless_room(race), user_id)
            self.hub.announce(news.Reacted(race.id, seat.number, message.reaction), race.processes)
        elif isinstance(message, messages.Rematch) and message.wanted:
            pool = threads.RACES if race.deal.rules == "classic" else threads.DEALING
            await pool.run(commands.ask_rematch, race.id, user_id, self.admission.address)
        else:
            transition = partial(requests.apply, message, user_id)
            await threads.RACES.run(store.change, race.id, transition)
