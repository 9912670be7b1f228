"""Ratings: their arithmetic, changes, refunds and board."""
