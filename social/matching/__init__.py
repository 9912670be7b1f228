"""Race anyone: the queue, and pairing those in it."""
