"""Settings for servers that tests start: the quick ones, with no work done ahead.

With no stock of its own a server deals what a test has rigged, and leaves the CPU to the test.
"""

import os

from pyramid_site.settings import MIDDLEWARE
from tests.quick_settings import *  # noqa: F403

DEAL_POOL_SIZE = 0
CELERY_BEAT_SCHEDULE = {}
PASSWORD_HASHERS = [
    "django.contrib.auth.hashers.MD5PasswordHasher",
    "django.contrib.auth.hashers.PBKDF2PasswordHasher",
]
MIDDLEWARE = [*MIDDLEWARE, "tests.declared.DeclaredTypesMiddleware"]
# Only a stand-in that a test has started is ever pushed to.
PUSH_SERVICES = os.environ.get("PYTEST_PUSH_SERVICES", "").split()
if os.environ.get("PYTEST_STAFF_NEED_SECOND_FACTOR"):
    STAFF_NEED_SECOND_FACTOR = True
