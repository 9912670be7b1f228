"""Who may see what. Face-down cards, and whatever would give away a live deal, stop here."""

from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from core.refusals import Refusal
from games import engine
from games.deals import daily
from games.models import DailyDeal, Deal, Game
from games.play.replay import moves_of

# The kinds of game that keep their deal live while they are being played.
FIRST_HAND = (Game.Kind.SOLO, Game.Kind.DAILY, Game.Kind.RACE)


def is_live(deal: Deal) -> bool:
    """Whether to withhold the deal's seed, best line, reviews, moves, challenges and practice."""
    date = DailyDeal.objects.filter(deal=deal).values_list("date", flat=True).first()
    if date is not None and date >= daily.today():
        return True
    on_deal = Game.objects.filter(deal=deal)
    # In this order, so that a race which starts between the two queries is not missed.
    if date is None and not on_deal.exists():
        return True  # Still in the stock, or waiting in a lobby.
    return on_deal.filter(time_ms=None, kind__in=FIRST_HAND, ends_at__gt=timezone.now()).exists()


def refuse_if_live(deal: Deal) -> None:
    if is_live(deal):
        raise Refusal("live", "This deal is still being played, so that is not open yet.", 403)


def games() -> QuerySet[Game]:
    """Games with all that showing one takes."""
    return Game.objects.select_related("user", "deal", "daily", "seat__race", "challenge")


@dataclass(slots=True)
class GameState:
    """A game with its moves replayed."""

    game: Game
    moves: list[engine.Move]
    position: engine.Position
    seed: str | None

    def view(self, origin: str) -> dict[str, Any]:
        game = self.game
        return {
            "id": game.public_id,
            "url": f"{origin}/games/{game.public_id}",
            "kind": game.kind,
            "player": game.user.username,
            "rules": game.deal.rules,
            "winnable": game.deal.chosen_winnable,
            "cards": [card and str(card) for card in self.position.visible],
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
            "challenge": game.challenge.public_id if game.challenge else None,
            "pace": game.pace or None,
        }


def load_game(game: Game) -> GameState:
    moves = moves_of(game)
    seed = None if game.is_playing or is_live(game.deal) else game.deal.seed
    return GameState(game, moves, game.deal.position.after(moves), seed)


def game_view(game: Game, origin: str) -> dict[str, Any]:
    return load_game(game).view(origin)
