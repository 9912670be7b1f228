"""The computer as an opponent: its levels, and how it plays. It needs no Django."""
