"""Chooses the arguments and the words that explain a loss, by the rules' way of matching cards."""

from collections.abc import Callable
from typing import Any, NamedTuple

from games.analysis import impasse_words, reasons
from games.analysis.impasses import Impasse, find_impasse
from games.analysis.proofs import Proof, find_proof
from games.analysis.reasons import Reason
from games.engine import Move, Position, Rules


class Explainer(NamedTuple):
    proof_type: Any
    """What ``find_proof`` gives, for reading it back from JSON."""
    find_proof: Callable[[Position], object]
    """It may take a second, so it belongs in a solver process."""
    why_unwinnable: Callable[[Position, Any], Reason | None]
    why_lost: Callable[[Position, Move, Any], Reason | None]


_EXPLAINERS = {
    "thirteens": Explainer(Proof | None, find_proof, reasons.why_unwinnable, reasons.why_lost),
    "neighbours": Explainer(
        Impasse | None, find_impasse, impasse_words.why_unwinnable, impasse_words.why_lost
    ),
}


def explainer_for(rules: Rules) -> Explainer:
    return _EXPLAINERS[rules.matching]
