"""Settings for a server of a later release, in which the test has changed some static files."""

import os

from tests.server_settings import *  # noqa: F403

STATICFILES_DIRS = os.environ.get("TEST_STATIC_PATH", "").split()
