"""Lets a lower layer call a workflow, which lives above all that it uses."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from django.utils.module_loading import import_string

P = ParamSpec("P")
T = TypeVar("T")


def hook(path: str) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Makes a bare signature call the function at this dotted path."""

    def declare(signature: Callable[P, T]) -> Callable[P, T]:
        @wraps(signature)
        def call(*arguments: P.args, **options: P.kwargs) -> T:
            workflow: Callable[P, T] = import_string(path)
            return workflow(*arguments, **options)

        return call

    return declare
