"""Hashed, compressed static files, collected into the data folder when they change."""

from hashlib import sha256
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from filelock import FileLock
from whitenoise.storage import CompressedManifestStaticFilesStorage

# Parts of Django's admin that no page here loads.
UNUSED = ["select2", "gis", "jquery.js", "xregexp.js"]


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    # Without this, modules would import each other by their unhashed names.
    support_js_module_import_aggregation = True
    # Each level of imports takes a pass, and the passes stop once nothing changes.
    max_post_process_passes = 20
    # Only in ours: searching the admin's big libraries would add seconds to the first start.
    _js_module_import_aggregation_patterns = (
        "js/*.js",
        CompressedManifestStaticFilesStorage._js_module_import_aggregation_patterns[1],
    )


def collect() -> None:
    root = Path(settings.STATIC_ROOT)
    stamp, fingerprint = root.with_suffix(".stamp"), _fingerprint()
    with FileLock(root.with_suffix(".lock")):
        if not (root.is_dir() and stamp.exists() and stamp.read_text() == fingerprint):
            stamp.unlink(missing_ok=True)
            # Cleared, since Django goes by dates and would keep a newer copy after a downgrade.
            call_command(
                "collectstatic", interactive=False, clear=True, verbosity=0, ignore_patterns=UNUSED
            )
            stamp.write_text(fingerprint)


def _fingerprint() -> str:
    files = sorted(storage.path(name) for each in get_finders() for name, storage in each.list([]))
    stats = [(file, (stat := Path(file).stat()).st_size, stat.st_mtime_ns) for file in files]
    return sha256(repr(stats).encode()).hexdigest()
