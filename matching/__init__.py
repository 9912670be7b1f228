"""Racing anyone, and the ratings that come of it."""
