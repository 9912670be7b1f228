"""Events: rooms with a start time and an end, which run by themselves."""
