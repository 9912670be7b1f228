"""The addresses that may be sent to. A browser names its own, so any other could be a trap."""

import re
from fnmatch import fnmatchcase

from django.conf import settings

# Nothing that one parser might read as another host than the next does.
_ADDRESS = re.compile(r"https://(?P<host>[a-z0-9.-]+(?::[0-9]+)?)/[!-\[\]-~]*")


def service_of(endpoint: str) -> str | None:
    """Its host, if that is a known push service's."""
    found = _ADDRESS.fullmatch(endpoint)
    host = found["host"].removesuffix(":443") if found else ""
    return host if any(fnmatchcase(host, known) for known in settings.PUSH_SERVICES) else None
