"""Clubs, the inbox, and finding past opponents again."""
