"""Lets boards and moderation follow results. Each is sent inside the change's transaction."""

from django.dispatch import Signal

# Games have ended, or a race is decided, or both. Each fact is sent exactly once. Arguments:
# `results`, a list; `race`, the `RaceState` that has just been decided, or None.
settled = Signal()

# A deal got its verdict or its fewest moves, perhaps after games on it ended. Arguments: `deal`;
# `had_verdict`, true if its verdict was the same before.
deal_solved = Signal()

# Anything else that bears on players' standing, such as a void or a ban. Argument: `user_ids`.
results_changed = Signal()
