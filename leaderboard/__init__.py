"""Standings and statistics: projections of results."""
