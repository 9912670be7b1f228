"""Follows the imports of the browser's modules."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders

_IMPORT = re.compile(r'^import [^;]*"(\.[^"]+)";', re.MULTILINE)


@cache
def imported_by(name: str) -> frozenset[str]:
    source = Path(str(finders.find(name))).read_text(encoding="utf-8")
    folder = posixpath.dirname(name)
    direct = [posixpath.normpath(f"{folder}/{path}") for path in _IMPORT.findall(source)]
    return frozenset(direct).union(*map(imported_by, direct))
