"""Puzzles: positions where a tempting pair loses."""
