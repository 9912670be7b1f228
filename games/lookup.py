"""Finds the game or race that a request names, brought up to date."""

import re
import unicodedata

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from core import limits
from core.refusals import Refusal
from games import stopping
from games.models import Game, Race
from games.play import visibility

_ID = re.compile(r"[A-Za-z0-9]{1,16}")
_RACE_LINK = re.compile(r"/races/([A-Za-z0-9-]+)", re.IGNORECASE)


def find_game(public_id: str) -> Game:
    """A game by its id, with no check of who asks."""
    game = _among(Game.objects.select_related("user", "deal", "daily"), public_id)
    stopping.expire_if_due(game)
    return game


def bare_game(public_id: str) -> Game:
    """Only enough to tell whose it is."""
    return _among(Game.objects.only("user", "seat"), public_id)


def _among(games: QuerySet[Game], public_id: str) -> Game:
    found = list(games.filter(public_id=public_id)) if _ID.fullmatch(public_id) else []
    if not (found and visibility.has_begun(found[0])):
        raise Refusal("not_found", _("There is no such game."), 404)
    return found[0]


def game_for(viewer: User | None, public_id: str) -> Game:
    game = find_game(public_id)
    visibility.refuse_unless_shown(game, viewer)
    return game


def open_game(public_id: str) -> Game:
    game = find_game(public_id)
    visibility.refuse_unless_open(game)
    return game


def code_in(text: str) -> str:
    """A race's code, however it was typed, or out of its link.

    >>> code_in("bcdf-2345."), code_in("Race me (https://pyramid.test/races/BCDF2345)!")
    ('BCDF2345', 'BCDF2345')
    """
    link = _RACE_LINK.search(text)
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", link[1] if link else text)).upper()


def race_by_code(code: str, address: str, asker: User | None = None) -> Race:
    """A race by its code, however it was typed. Wrong guesses are counted."""
    code = code_in(code)
    race = Race.objects.filter(code=code).first() if _ID.fullmatch(code) else None
    try:
        limits.CODE_GUESSES.judge_guess(address, is_right=race is not None)
    except Refusal:
        # Someone else's guessing must not lock a racer out of their own race.
        if not (race and race.has_had(asker)):
            raise
    if race is None:
        raise Refusal("not_found", _("No race has that code. Check it and try again."), 404)
    return race
