"""Programs that some tests need, and what to do when one is missing."""

import os
import shutil
from pathlib import Path

import pytest

OTHER_NAMES = {
    "chromium": ["chromium-browser", "google-chrome", "chrome"],
    "firefox-esr": ["firefox"],
}
PACKAGES = {
    "initdb": "postgresql",
    "postgres": "postgresql",
    "pg_dump": "postgresql",
    "pg_restore": "postgresql",
    "systemd-analyze": "systemd",
    "node": "nodejs",
    "xgettext": "gettext",
    "msgfmt": "gettext",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
}


def require(name):
    """The program's path. Without it the test is skipped, or fails under ``CI=true``."""
    # Debian keeps PostgreSQL's server programs, and nginx, off a user's PATH.
    folders = [*os.get_exec_path(), "/usr/sbin", *Path("/usr/lib/postgresql").glob("*/bin")]
    for each in [name, *OTHER_NAMES.get(name, [])]:
        if found := shutil.which(each, path=os.pathsep.join(map(str, folders))):
            return found
    missing(f"{name} is not on PATH; install the {PACKAGES.get(name, name)} package")


def missing(advice):
    if os.environ.get("CI") == "true":
        pytest.fail(advice, pytrace=False)
    pytest.skip(advice)
