"""The ``pyramid`` command."""

import os
import sys
from importlib.metadata import version

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, load_command_class

# These run without settings, so they start at once and touch no database or secret.
STANDALONE = ("solve", "verify", "winrate")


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
    execute_from_command_line(sys.argv)
