"""Why ratings cannot be farmed. It needs no database, and the benchmark uses it as the site does.

A new guest costs nothing and starts with 1500 points to give away. So wins over newcomers pay only
a little, and the rest waits until the loser has played enough to be a regular.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from leaderboard.ratings import skill

# The most that a player can be up, net, against all who are still newcomers.
ALLOWANCE = 30.0
RACES_NEEDED = 10
MOST_AGAINST_ONE = 3
# A race counts towards being a regular if the player cleared this many cards in it.
MIN_CARDS = 10
# A loser who stopped with no more cards than this did not try.
MAX_THROWN_CARDS = 4
MIN_THROWN = 4
MIN_ONE_SIDED, ONE_SIDED_SHARE = 15, 0.9


class Balance(NamedTuple):
    """A player's sums over their races against those who are still newcomers."""

    paid: float = 0
    withheld: float = 0


class Payment(NamedTuple):
    paid: float
    withheld: float
    sigma: float


def in_full(own: skill.Skill, other: skill.Skill, outcome: str) -> Payment:
    mu, sigma = skill.after(own, other, outcome)
    return Payment(mu - own.mu, 0, sigma)


def pay_win(own: skill.Skill, loser: skill.Skill, balance: Balance, cards: int) -> Payment:
    """For beating a newcomer who had cleared ``cards``. A thrown race leaves nothing owing."""
    as_if_paid = skill.Skill(own.mu + balance.withheld, own.sigma)
    after = skill.after(as_if_paid, loser, "won")
    gain = after.mu - as_if_paid.mu
    paid = min(gain, max(0, ALLOWANCE - balance.paid))
    withheld = gain - paid if cards > MAX_THROWN_CARDS else 0
    # Or a farmer could fix their rating in place, where honest losses hardly move it.
    return Payment(paid, withheld, after.sigma if paid == gain else own.sigma)


def is_enough(opponents: Iterable[int | None]) -> bool:
    return counted(opponents) >= RACES_NEEDED


def counted(opponents: Iterable[int | None]) -> int:
    """Of races, each given by its opponent's id, or ``None`` for the computer."""
    met = Counter(opponents)
    computers = met.pop(None, 0)
    return computers + sum(min(count, MOST_AGAINST_ONE) for count in met.values())


def evidence_of_feeding(losers_cards: Sequence[int], races: int) -> str:
    """From a player's ``races`` against newcomers, and the cards cleared by each whom they beat."""
    wins, thrown = len(losers_cards), sum(cards <= MAX_THROWN_CARDS for cards in losers_cards)
    if thrown >= max(MIN_THROWN, races / 2):
        return (
            f"Fed by newcomers: in {thrown} of {races} rated races against new players, "
            f"the other lost with at most {MAX_THROWN_CARDS} cards cleared."
        )
    if wins >= max(MIN_ONE_SIDED, ONE_SIDED_SHARE * races):
        return (
            f"Fed by newcomers: won {wins} of {races} rated races against new players, "
            "none of whom has stayed to become a regular."
        )
    return ""
