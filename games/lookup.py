"""Finds the game or race that a request names, brought up to date."""

import re

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.prepared import Prepared
from core import limits
from core.refusals import Refusal
from games import endings
from games.models import Game, Race
from games.play.visibility import GameState, games, load_game, refuse_if_live

_ID = re.compile(r"[A-Za-z0-9]{1,16}")


@Prepared
def _by_public_id(public_id: str) -> QuerySet[Game]:
    return games().filter(public_id=public_id)


def find_game(public_id: str) -> Game:
    """A game by its id, with no check of who asks. A race's games exist from its start."""
    game = _by_public_id.first(public_id) if _ID.fullmatch(public_id) else None
    if game is None or _is_counting_down(game):
        raise Refusal("not_found", "There is no such game.", 404)
    endings.expire_if_due(game)
    return game


def game_for(viewer: User | None, public_id: str) -> Game:
    """A game, for its player; for anyone else once it has ended and its deal is not live."""
    game = find_game(public_id)
    if viewer is None or viewer.pk != game.user_id:
        if game.is_playing:
            raise Refusal("live", "Only its player can see a game until it has ended.", 403)
        refuse_if_live(game.deal)
    return game


@Prepared
def _by_code(code: str) -> QuerySet[Race]:
    return Race.objects.select_related("deal").filter(code=code)


def race_by_code(code: str, address: str, asker: User | None = None) -> Race:
    """A race by its code, however it was typed. Wrong guesses are counted."""
    code = re.sub(r"[\s-]", "", code).upper()
    race = _by_code.first(code) if _ID.fullmatch(code) else None
    try:
        limits.CODE_GUESSES.check(address)
    except Refusal:
        # Someone else's guessing must not lock a racer out of their own race.
        if not (race and asker and race.seats.filter(user=asker).exists()):
            raise
    if race is None:
        limits.CODE_GUESSES.spend(address)
        raise Refusal("not_found", "No race has that code. Check it and try again.", 404)
    return race


@Prepared
def _by_id(user_id: int, game_id: int) -> QuerySet[Game]:
    return games().filter(user=user_id, pk=game_id)


@Prepared
def _by_race(user_id: int, race_id: int) -> QuerySet[Game]:
    return games().filter(seat__user=user_id, seat__race=race_id)


def own_game(user_id: int, game_id: int | None, race_id: int | None) -> GameState | None:
    """A player's game, by its key or its race's. None until the race has started."""
    found = _by_race(user_id, race_id) if race_id else _by_id(user_id, game_id or 0)
    if not found or _is_counting_down(found[0]):
        return None
    endings.expire_if_due(found[0])
    return load_game(found[0])


def _is_counting_down(game: Game) -> bool:
    return game.seat is not None and game.started_at > timezone.now()
