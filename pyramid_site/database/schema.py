"""Whether a database has the tables that this version expects."""

from collections.abc import Iterable
from functools import cache
from typing import Literal

from django.conf import settings
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

State = Literal["current", "unmigrated", "newer"]


def state(database: BaseDatabaseWrapper) -> State:
    return state_after(MigrationRecorder(database).applied_migrations())


def state_after(migrations: Iterable[tuple[str, str]]) -> State:
    applied, ours = set(migrations), _on_disk().disk_migrations
    if applied.difference(ours, *(each.replaces for each in ours.values())):
        return "newer"
    return "unmigrated" if ours.keys() - applied else "current"


def newer_refusal() -> str:
    return (
        "A later version of Pyramid Solitaire wrote this database, so this one will not use it. "
        "Install that version, or go back with `pyramid restore` and a before-upgrade copy from "
        f"{settings.BACKUP_DIR}."
    )


@cache
def _on_disk() -> MigrationLoader:
    return MigrationLoader(None)
