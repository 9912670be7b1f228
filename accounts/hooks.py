"""The workflows that the account pages start."""

import datetime as dt
from collections.abc import Iterator

from accounts.models import User
from core.hooks import hook


@hook("pyramid_site.workflows.players.merge")
def merge(guest_id: int, account: User, is_new: bool = False) -> list[tuple[dt.date, int]]: ...


@hook("pyramid_site.workflows.players.close_account")
def close_account(account: User) -> None: ...


@hook("pyramid_site.workflows.players.export")
def export(player: User, extension: str, separator: str) -> Iterator[bytes]: ...


@hook("pyramid_site.workflows.names.rename")
def rename(player: User, name: str, reason: str = "") -> None: ...


@hook("social.push.subscriptions.follow_session")
def session_moved(old_key: str, new_key: str | None, only_for: int | None = None) -> None: ...
