"""One game: starting, moving and finishing it, and who may see it."""
