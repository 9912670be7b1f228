"""This application's rows of the table in ``tests/safety/routes.py``."""

ROWS = []


def prepare(site):
    """Make what the rows ask about, and add it to ``site.names`` and ``site.secrets``."""
