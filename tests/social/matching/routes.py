"""This application's rows of the table in ``tests/safety/routes.py``."""

from tests.safety.rows import OWNER, get, post, unless_banned

ROWS = [
    get("/api/v1/match?figures=1", unless_banned(200)),
    post("/api/v1/match", (200, 200, 200, 403, 200, 409)),
    get("/api/v1/games/{ended}/rating", OWNER),
    get("/leaderboard/ratings?page=1"),
]


def prepare(site):
    """Make what the rows ask about, and add it to ``site.names`` and ``site.secrets``."""
