"""Dates in the reader's language."""

import datetime as dt
import re

from django.utils.formats import date_format
from django.utils.translation import pgettext
from django_stubs_ext import StrOrPromise


def written(date: dt.date, pattern: StrOrPromise) -> str:
    """As Django's ``date_format``, but the first of a month is written as the language has it."""
    if date.day == 1:
        first = "".join(f"\\{each}" for each in pgettext("the first of a month", "1"))
        pattern = re.sub(r"(?<!\\)j", lambda _: first, str(pattern))
    return date_format(date, str(pattern))
