"""The workflows that a moderator starts, once ``acts.py`` has found that they may."""

from accounts.models import Ban, User
from core.hooks import hook
from games.models import Result
from games.models.race import ClearedNickname


@hook("pyramid_site.workflows.results.set_void")
def set_void(result: Result, by: User | None, reason: str) -> bool: ...


@hook("pyramid_site.workflows.results.accept")
def accept(result: Result) -> bool: ...


@hook("pyramid_site.workflows.players.apply_ban")
def apply_ban(ban: Ban) -> None: ...


@hook("pyramid_site.workflows.names.remove_name")
def remove_name(player: User, name: str, reason: str) -> None: ...


@hook("pyramid_site.workflows.names.clear_nickname")
def clear_nickname(player: User, nickname: str, reason: str) -> None: ...


@hook("pyramid_site.workflows.names.restore_nickname")
def restore_nickname(cleared: ClearedNickname) -> None: ...
