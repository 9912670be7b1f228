"""A game with its moves replayed, and how the protocol shows it."""

import datetime as dt
from dataclasses import dataclass, field
from typing import TypedDict

from games import engine
from games.models import Game
from games.play import visibility
from games.play.replay import timed_moves_of
from games.shapes import CardText, Difficulty, Kind, MoveText, RulesText, Status


class GameView(TypedDict):
    """A game. A card that has never been face up is null, as is the seed of a live deal."""

    id: str
    url: str
    kind: Kind
    player: str
    rules: RulesText
    winnable: bool
    difficulty: Difficulty | None
    cards: list[CardText | None]
    moves: list[MoveText]
    status: Status
    score: int
    commitment: str
    seed: str | None
    started_at: dt.datetime
    ends_at: dt.datetime
    time_ms: int | None
    daily: dt.date | None
    attempt: int | None
    race: str | None
    challenge: str | None
    pace: str | None
    recording: bool
    rated: bool


@dataclass(slots=True)
class GameState:
    game: Game
    moves: list[engine.Move]
    position: engine.Position
    seed: str | None
    challenge: str | None
    last_ms: int = 0
    """When its latest move was made."""
    _earlier: list[engine.Position] = field(default_factory=list)

    def position_after(self, count: int) -> engine.Position:
        """After that many moves. They are kept, since moves are resent in bursts."""
        earlier = self._earlier = self._earlier or [self.game.deal.position]
        for move in self.moves[len(earlier) - 1 : count]:
            earlier.append(earlier[-1].play(move))
        return earlier[count]

    def view(self, origin: str) -> GameView:
        game = self.game
        return {
            "id": game.public_id,
            "url": f"{origin}/games/{game.public_id}",
            "kind": game.kind,
            "player": game.user.username,
            "rules": game.deal.rules,
            "winnable": game.deal.chosen_winnable,
            "difficulty": game.deal.difficulty,
            "cards": visibility.cards_of(self.position),
            "moves": [str(move) for move in self.moves],
            "status": game.status,
            "score": self.position.score,
            "commitment": game.deal.commitment,
            "seed": self.seed,
            "started_at": game.started_at,
            "ends_at": game.ends_at,
            "time_ms": game.time_ms,
            "daily": game.daily.date if game.daily else None,
            "attempt": game.attempt,
            "race": game.seat.race.code if game.seat else None,
            "challenge": self.challenge,
            "pace": game.pace or None,
            "recording": game.mode == Game.Mode.RECORDING,
            "rated": game.mode == Game.Mode.RATED or bool(game.seat and game.seat.race.is_rated),
        }


def load_game(game: Game) -> GameState:
    timed = timed_moves_of(game)
    moves, last_ms = [move for move, _ in timed], timed[-1][1] if timed else 0
    seed = game.deal.seed if visibility.is_open(game) else None
    challenge = rival.public_id if (rival := visibility.rival_of(game)) else None
    return GameState(game, moves, game.deal.position.after(moves), seed, challenge, last_ms)


def game_view(game: Game, origin: str) -> GameView:
    return load_game(game).view(origin)
