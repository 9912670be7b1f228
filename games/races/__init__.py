"""A race as one value, its ranking, and the commands that change it."""
