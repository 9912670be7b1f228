"""Words that a player should never read. docs/translating.md gives what to say instead."""

import re

RETIRED = re.compile(
    r"resign|best line|first sight|today.s daily|the week.s|ghost|judged and timed"
    r"|check the shuffle",
    re.IGNORECASE,
)
