"""Lets the applications above follow results and players, inside each change's transaction."""

from typing import Any

from django.dispatch import Signal

# Games have ended, or a race is decided, or both. Each fact is sent exactly once. Arguments:
# `results`, a list; `race`, the `RaceState` that has just been decided, or None.
settled = Signal()

# A deal got its verdict or its fewest moves, perhaps after games on it ended. Arguments: `deal`;
# `had_verdict`, true if its verdict was the same before.
deal_solved = Signal()

# Anything else that bears on players' standing, such as a void or a ban. Argument: `user_ids`.
results_changed = Signal()

# A race was cancelled, in its lobby or later. Argument: `race`, its `RaceState`.
called_off = Signal()

# A guest's games have gone to an account. Sent with both locked, before the guest is deleted.
# Arguments: `guest`; `account`; `is_new`, true if the account has just been made; `open_games`,
# the ids of those that the guest was playing, or whose race has no result yet.
merged = Signal()

# An account is being deleted. Its row stays, so nothing cascades. Argument: `account`.
account_closed = Signal()

# Questions, which change nothing.

# Each receiver gives a dictionary, which joins the JSON download. Argument: `player`.
exporting = Signal()

# Each receiver gives an `Exists`, on `OuterRef("pk")`, that keeps an idle guest from being purged.
purging = Signal()

# Each receiver gives an iterable of `audit.Finding`.
auditing = Signal()

# Each receiver gives a message for a player's own socket, or None. Argument: `user_id`.
greeting = Signal()

# Shows up a lost `PlayerChanged`. Each receiver gives, by player, a value that changes with its
# greeting, in one query. Argument: `user_ids`.
stamping = Signal()


def ask(question: Signal, **arguments: object) -> list[Any]:
    return [answer for _, answer in question.send(None, **arguments)]
