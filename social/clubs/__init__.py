"""Clubs, their owners, boards and rooms."""
