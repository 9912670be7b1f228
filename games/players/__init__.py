"""A player's games as a whole: merging, exporting, deleting and purging them."""
