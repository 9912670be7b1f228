"""The disk, the backups and the clock."""

import os
import shutil
import subprocess
from contextlib import suppress
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryFile

from django.conf import settings
from django.db import connection
from django.utils import timezone

from games.models import Game
from pyramid_site.hosting import backups
from pyramid_site.hosting.doctor.finding import Finding, cause_of, fault, note, ok

MIN_FREE_BYTES = 500_000_000
MAX_SKEW = timedelta(seconds=2)


def disk() -> Finding:
    return _unfit(settings.DATA_DIR) or ok(f"{settings.DATA_DIR} has {_free(settings.DATA_DIR)}.")


def nightly_backups() -> Finding:
    folder = settings.BACKUP_DIR
    if connection.vendor != "sqlite" and not shutil.which("pg_dump"):
        return fault("They need pg_dump, as upgrades do. Install PostgreSQL's client.")
    # The site makes the folder when it first needs it.
    if unfit := _unfit(next(each for each in (folder, *folder.parents) if os.path.lexists(each))):
        return unfit
    if not settings.NIGHTLY_BACKUPS:
        return note(f"The nightly ones are off. The copy before an upgrade goes to {folder}.")
    made = backups.nightly()
    if not made or made[-1] < backups.folder_for(backups.tonight() - timedelta(1)):
        return fault(f"{folder} has none from the last day. Restart the site, and read its log.")
    return ok(f"The newest of {len(made)} is {made[-1]}, with {_free(folder)}.")


def _unfit(folder: Path) -> Finding | None:
    try:
        TemporaryFile(dir=folder).close()
    except OSError as error:
        return fault(f"{folder} cannot be written ({cause_of(error)}). Give it to the site's user.")
    # More than a backup insists on, so that this warns before they stop.
    needed = MIN_FREE_BYTES
    with suppress(backups.BackupError), backups.explaining_faults():
        needed += 2 * backups.engine().size()
    if shutil.disk_usage(folder).free < needed:
        return fault(f"{folder} has only {_free(folder)}. Make that {needed / 1e9:.1f} GB.")
    return None


def _free(folder: Path) -> str:
    return f"{shutil.disk_usage(folder).free / 1e9:.1f} GB free"


def clock(*, has_database: bool) -> Finding:
    remedy = "Switch on network time, as with `timedatectl set-ntp true`."
    if has_database:
        newest = Game.objects.order_by("-pk").values_list("started_at", flat=True).first()
        # A race's games are made during its countdown.
        if newest and newest > timezone.now() + timedelta(minutes=1):
            return fault(f"It is before the newest game, {newest:%Y-%m-%d %H:%M} UTC. {remedy}")
        if (skew := _skew_from_database()) > MAX_SKEW:
            return fault(f"It is {skew.total_seconds():.0f} s from the database's. {remedy}")
    now = f"It is {timezone.now():%Y-%m-%d %H:%M} UTC"
    match _is_synchronised():
        case "yes":
            return ok(f"{now}, by network time.")
        case "no":
            return fault(f"{now}, but nothing keeps it right. {remedy}")
    return note(f"{now}. If that is wrong, switch on network time: it times games and dailies.")


def _skew_from_database() -> timedelta:
    if connection.vendor == "sqlite":
        return timedelta()
    with connection.cursor() as cursor:
        before = timezone.now()
        cursor.execute("SELECT clock_timestamp()")
        (theirs,) = cursor.fetchone()
    skew: timedelta = max(before - theirs, theirs - timezone.now())
    return skew


def _is_synchronised() -> str | None:
    """Only systemd is asked, which a container or another system may not have."""
    with suppress(OSError, subprocess.TimeoutExpired):
        command = ["timedatectl", "show", "--property=NTPSynchronized", "--value"]
        return subprocess.run(command, capture_output=True, text=True, timeout=5).stdout.strip()
    return None
