"""One case for each player: all that waits for a moderator, and the decision that settles it."""
