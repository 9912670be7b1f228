"""The arithmetic of ratings. ``benchmarks/ratings`` is where its figures were chosen."""

import math
from typing import NamedTuple

from openskill.models import BradleyTerryFull

START = 1500.0
START_SIGMA = 100.0
# With this beta, 400 points between established players are odds of about eight to one.
BETA = 123.0
TAU = 6.0
PROVISIONAL_RACES = 10
# Where a player's settles. The computer has the same, so that a gap means the same odds.
SETTLED_SIGMA = 64.0
# A gap of this many points between settled players is odds of e to one.
SCALE = math.sqrt(2 * (SETTLED_SIGMA**2 + BETA**2))

MODEL = BradleyTerryFull(mu=START, sigma=START_SIGMA, beta=BETA, tau=TAU)
_RANKS = {"won": [1.0, 2.0], "drawn": [1.0, 1.0], "lost": [2.0, 1.0]}


class Skill(NamedTuple):
    mu: float = START
    sigma: float = START_SIGMA


def after(own: Skill, other: Skill, outcome: str) -> Skill:
    """One side's skill after a race."""
    [rated], _ = MODEL.rate([[MODEL.rating(*own)], [MODEL.rating(*other)]], _RANKS[outcome])
    return Skill(rated.mu, rated.sigma)
