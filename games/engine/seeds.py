"""Seeds, their commitments and the shuffle. Stored deals depend on these never changing."""

import re
import secrets
from hashlib import sha256

from games.engine.cards import PACK, Card
from games.engine.phrases import gettext as _

_SEED = re.compile(r"[0-9a-f]{64}")


def new_seed() -> str:
    return secrets.token_hex(32)


def commitment(seed: str) -> str:
    """The hash that is shown before play and binds the site to the seed."""
    return sha256(_checked(seed).encode()).hexdigest()


def shuffle(seed: str, packs: int = 1) -> tuple[Card, ...]:
    """The deck of a seed: the numbered pack, sorted by the SHA-256 of ``SEED:NUMBER``.

    >>> " ".join(map(str, shuffle("0" * 63 + "1")[:5]))
    'KC 6D 9D 9C KS'
    """
    _checked(seed)
    numbers = range(packs * len(PACK))
    order = sorted(numbers, key=lambda number: sha256(f"{seed}:{number}".encode()).digest())
    return tuple(PACK[number % len(PACK)] for number in order)


def _checked(seed: str) -> str:
    if not _SEED.fullmatch(seed):
        raise ValueError(_("A seed is 64 lower-case hex digits."))
    return seed
