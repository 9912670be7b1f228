"""A player's data as a whole: merging, exporting, deleting and purging it."""
