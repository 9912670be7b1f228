"""The page and the route that solve any deal."""
