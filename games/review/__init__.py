"""After a game: reviews, challenges, ghosts and practice."""
