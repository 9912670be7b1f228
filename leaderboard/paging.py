"""Pages of a long list, found without counting the list."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from django.utils.translation import gettext_lazy as _

from core.refusals import Refusal

T = TypeVar("T")


@dataclass(frozen=True)
class Page(Generic[T]):
    rows: list[T]
    number: int
    has_next: bool

    @property
    def next_number(self) -> int | None:
        return self.number + 1 if self.has_next else None


def parse_page(text: str | None) -> int:
    if text is None:
        return 1
    if not re.fullmatch(r"[1-9][0-9]{0,6}", text):
        raise Refusal("bad_page", _("A page is a number, from 1."))
    return int(text)


def window(number: int, size: int) -> slice:
    """A page's rows and one more, which shows whether there is a next page."""
    return slice((number - 1) * size, number * size + 1)


def page_of(windowed: Iterable[T], number: int, size: int) -> Page[T]:
    rows = list(windowed)
    return Page(rows[:size], number, len(rows) > size)
