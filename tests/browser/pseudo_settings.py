"""Settings for a server with one more language, whose catalogue the test makes."""

import os

from tests.server_settings import *  # noqa: F403

LANGUAGES = [*LANGUAGES, ("pl", "Pseudo")]  # noqa: F405
LOCALE_PATHS = os.environ.get("TEST_LOCALE_PATH", "").split()
