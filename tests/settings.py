"""Settings for the tests' own process. Servers that tests start use ``server_settings``."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

from tests import services
from tests.processes import free_port

_scratch = Path(tempfile.mkdtemp(prefix="pyramid-tests-"))
atexit.register(shutil.rmtree, _scratch, ignore_errors=True)

# A developer's own site must never be what the tests talk to.
for _name in list(os.environ):
    if _name.startswith("PYRAMID_") or _name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL"):
        del os.environ[_name]
os.environ["PYRAMID_DATA_DIR"] = str(_scratch)
os.environ.setdefault("NUMBA_CACHE_DIR", str(Path(__file__).parent.parent / ".cache" / "numba"))
# Async tests set up and inspect rows directly.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

# The servers themselves are started by conftest.py, when the first test needs them.
SERVICE_PORTS = {}
if os.environ.get("PYTEST_SERVICES", "0") not in ("", "0"):
    SERVICE_PORTS = {"postgresql": free_port(), "redis": free_port()}
    os.environ["DATABASE_URL"] = services.postgres_url(SERVICE_PORTS["postgresql"], "pyramid")
    os.environ["REDIS_URL"] = services.redis_url(SERVICE_PORTS["redis"])

from pyramid_site.settings import *  # noqa: E402, F403
from pyramid_site.settings import DATABASES, MIDDLEWARE, STORAGES  # noqa: E402

if DATABASES["default"]["ENGINE"].endswith("sqlite"):
    # A file, so that a server process can open it too.
    DATABASES["default"]["TEST"] = {"NAME": str(_scratch / "test.sqlite3")}
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
STATIC_ROOT = None
PASSWORD_HASHERS = [
    "django.contrib.auth.hashers.MD5PasswordHasher",
    "django.contrib.auth.hashers.PBKDF2PasswordHasher",
]
DEAL_POOL_SIZE = 0
# Only a stand-in that a test has started is ever pushed to.
PUSH_SERVICES = []
# Most tests win at once.
HOLD_RESULTS = False
MIDDLEWARE = [
    *MIDDLEWARE,
    "tests.declared.DeclaredTypesMiddleware",
    "tests.streams.read_downloads_whole",
]
