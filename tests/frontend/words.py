"""Words that a player should never read. docs/programmers/translating.md gives better ones."""

import re

RETIRED = re.compile(
    r"resign|best line|first sight|today.s daily|the week.s|ghost|judged and timed"
    r"|check the shuffle",
    re.IGNORECASE,
)
