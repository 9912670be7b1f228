"""The arithmetic of ratings. ``benchmarks/ratings.py`` is where its figures were chosen."""

from typing import NamedTuple

from openskill.models import BradleyTerryFull

START = 1500.0
START_SIGMA = 100.0
# With this beta, 400 points between established players are odds of about ten to one.
BETA = 123.0
TAU = 6.0
PROVISIONAL_RACES = 10

MODEL = BradleyTerryFull(mu=START, sigma=START_SIGMA, beta=BETA, tau=TAU)
_RANKS = {"won": [1.0, 2.0], "drawn": [1.0, 1.0], "lost": [2.0, 1.0]}


class Skill(NamedTuple):
    mu: float = START
    sigma: float = START_SIGMA


def after(own: Skill, other: Skill, outcome: str, model: BradleyTerryFull = MODEL) -> Skill:
    """One side's skill after a race."""
    [rated], _ = model.rate([[model.rating(*own)], [model.rating(*other)]], _RANKS[outcome])
    return Skill(rated.mu, rated.sigma)
