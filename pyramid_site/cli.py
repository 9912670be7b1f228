"""The ``pyramid`` command."""

import os
import sys
from importlib.metadata import version
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, load_command_class
from django.db.backends.signals import connection_created

# These run without settings, so they start at once and touch no database or secret.
STANDALONE = ("solve", "verify", "winrate")
# These may meet a later version's database: they write nothing to it, or check it themselves.
ANY_DATABASE = ("backup", "doctor", "restore", "serve", "showmigrations")


def main() -> None:
    name = sys.argv[1] if len(sys.argv) > 1 else ""
    if name in ("--version", "version"):
        print(f"Pyramid Solitaire {version('pyramid-solitaire')}")
        return
    if name in STANDALONE:
        os.environ.pop("DJANGO_SETTINGS_MODULE", None)
        load_command_class("games", name).run_from_argv(sys.argv)
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "pyramid_site.settings")
    try:
        from django.conf import settings

        # Read now, since Django would put off a fault in the settings until it is a traceback.
        settings.INSTALLED_APPS  # noqa: B018
    except ImproperlyConfigured as fault:
        sys.exit(str(fault))
    if name not in ANY_DATABASE:
        connection_created.connect(_refuse_newer_database)
    execute_from_command_line(sys.argv)


def _refuse_newer_database(connection: Any, **_: Any) -> None:
    """On connecting, so that a command which needs no database opens none."""
    from pyramid_site.database import schema

    if connection.alias == "default" and schema.state(connection) == "newer":
        sys.exit(schema.newer_refusal())
