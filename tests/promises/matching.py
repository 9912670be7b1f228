"""Compares JSON with what was released. Added fields pass; removed or changed ones do not."""

from dataclasses import dataclass
from types import UnionType


@dataclass
class ListOf:
    item: object


def differences(actual, released, path=""):
    """``released`` is JSON in which a type, a union of types or a ``ListOf`` may stand."""
    if isinstance(released, dict) and isinstance(actual, dict):
        for name, value in released.items():
            if name in actual:
                yield from differences(actual[name], value, f"{path}.{name}")
            else:
                yield f"{path}.{name} is missing"
    elif isinstance(released, ListOf) and isinstance(actual, list) and actual:
        yield from differences(actual, [released.item] * len(actual), path)
    elif isinstance(released, list) and isinstance(actual, list) and len(actual) == len(released):
        for index, pair in enumerate(zip(actual, released, strict=True)):
            yield from differences(*pair, f"{path}[{index}]")
    elif not _fits(actual, released):
        yield f"{path} is {actual!r}, and was released as {released!r}"


def assert_matches(actual, released):
    found = list(differences(actual, released))
    assert not found, "\n".join(found)


def _fits(actual, released):
    # By exact type, since Python would take True for 1.
    if isinstance(released, UnionType):
        return type(actual) in released.__args__
    if isinstance(released, type):
        return type(actual) is released
    return type(actual) is type(released) and actual == released
