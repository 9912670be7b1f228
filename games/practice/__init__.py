"""The results of play with undo, which only their player sees."""
