"""The workflows that a moderator starts, once ``acts.py`` has found that they may."""

from collections.abc import Collection

from accounts.models import Ban, User
from core.hooks import hook
from games.models import Result
from games.models.race import ClearedNickname


@hook("pyramid_site.workflows.results.set_void")
def set_void(result: Result, by: User | None, reason: str) -> bool: ...


@hook("pyramid_site.workflows.results.set_held")
def set_held(result: Result, is_held: bool) -> bool: ...


@hook("pyramid_site.workflows.locks.lock_all_of")
def lock_all_of(
    *user_ids: int, ended_too: int | None = None, races_too: Collection[int] = ()
) -> object: ...


@hook("pyramid_site.workflows.players.apply_ban")
def apply_ban(ban: Ban) -> None: ...


@hook("pyramid_site.workflows.names.remove_name")
def remove_name(player: User, name: str, reason: str) -> None: ...


@hook("pyramid_site.workflows.names.clear_nickname")
def clear_nickname(player: User, nickname: str, reason: str) -> None: ...


@hook("pyramid_site.workflows.names.restore_nickname")
def restore_nickname(cleared: ClearedNickname) -> None: ...
