"""CSV as a spreadsheet opens it, with players' text kept as text."""

import csv
import io
from collections.abc import Iterable
from datetime import datetime

from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from core.refusals import Refusal

_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r", "\n")
_SEPARATORS = {"comma": ",", "semicolon": ";"}


def separator_for(request: HttpRequest) -> str:
    if separator := _SEPARATORS.get(request.GET.get("separator", "comma")):
        return separator
    raise Refusal("malformed", _("The separator is comma or semicolon."))


def header(columns: Iterable[str], separator: str) -> bytes:
    """The mark tells a spreadsheet that names are in UTF-8."""
    return lines([columns], separator).decode().encode("utf-8-sig")


def lines(rows: Iterable[Iterable[object]], separator: str) -> bytes:
    csv.writer(sheet := io.StringIO(), delimiter=separator).writerows(
        map(_cell, row) for row in rows
    )
    return sheet.getvalue().encode()


def _cell(value: object) -> object:
    if isinstance(value, list):
        value = " ".join(value)
    if isinstance(value, datetime):
        return value.isoformat()
    if isinstance(value, str) and value.lstrip(" ").startswith(_STARTS_A_FORMULA):
        return f"'{value}"
    return value
