"""This application's rows of the table in ``tests/safety/routes.py``."""

from tests.safety.rows import everyone, get, post

ROWS = [
    # The table's bodies hold only strings. tests/games/practice/test_results.py sends whole games.
    post("/api/v1/practice/games", everyone(400), rules="classic"),
    get("/manifest.webmanifest"),
    get("/service-worker.js"),
    get("/offline/table?v=old", everyone(404)),
    get("/practice?rules=giza&difficulty=easy", everyone(400)),
]


def prepare(site):
    """The rows ask about nothing that is stored."""
