"""A player's attempts at the daily, and the result that they share."""
