"""This application's rows of the table in ``tests/safety/routes.py``."""

from tests.safety.rows import OWNER, get

ROWS = [
    get("/api/v1/games/{ended}/ending"),
    get("/api/v1/games/{playing}/ending", OWNER),
    get("/api/v1/games/{live}/ending", OWNER),
]


def prepare(site):
    """The rows ask only about the table's own games."""
