"""Events about a game or a player. A race's event is its whole state: see ``races/store.py``."""

from collections.abc import Collection, Iterable

from django.db import transaction

from core import sql
from core.events import Event, announce

_OWN = "SELECT DISTINCT user_id, process FROM games_presence WHERE is_own AND user_id IN {}"


class GameChanged(Event):
    game_id: int
    seq: int
    ended: bool = False
    race_id: int | None = None
    cleared: int = 0
    cleared_ms: int = 0


class AccessChanged(Event):
    """Makes a player's sockets re-check their login and bans."""

    user_id: int


class PlayerChanged(Event):
    """Makes a player's own sockets work out their messages again, and send what is new."""

    user_id: int


class TabOpened(Event):
    """A game alone has a socket on another process too, which wants to hear of its moves."""

    game_id: int
    process: str


class Reacted(Event):
    """A player in a room has pressed one of the fixed reactions. It is stored nowhere."""

    race_id: int
    seat: int
    reaction: str


def processes_of(user_ids: Iterable[int]) -> set[str]:
    ids = [0, *user_ids]
    rows = sql.run(f"SELECT process FROM games_presence WHERE user_id IN {sql.marks(ids)}", *ids)
    return {process for (process,) in rows}


def access_changed(user_id: int) -> None:
    announce(AccessChanged(user_id), processes_of([user_id]))


def players_changed(user_ids: Collection[int]) -> None:
    """Sockets are looked up after the commit, or one that opened just before it would miss out."""

    def announce_to_sockets() -> None:
        for user_id, process in sql.run(_OWN.format(sql.marks([0, *user_ids])), 0, *user_ids):
            announce(PlayerChanged(user_id), [process])

    transaction.on_commit(announce_to_sockets, robust=True)
