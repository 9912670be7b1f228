"""The engine's errors, as refusals in the player's language."""

from django.utils import translation
from django.utils.functional import lazy

from core.refusals import Refusal


def engine_refusal(code: str, fault: ValueError) -> Refusal:
    """For an ``IllegalMove``, or the error of a move, rule set or seed that cannot be read."""
    return Refusal(code, lazy(fault.args[0].translated, str)(translation))
