"""These routes' rows of the table in ``tests/safety/routes.py``."""

from tests.safety.rows import everyone, get

ROWS = [
    get("/api/v1/openapi.json"),
    get("/api/v1/rules"),
    get("/api/v1/rules/golf,wrap"),
    get("/api/v1/me/games?rules=classic&status=playing&page=1"),
    get("/api/v1/players/{name}"),
    get("/api/v1/leaderboard/day?date={today}&page=1"),
    get("/api/v1/leaderboard/week?date={tomorrow}", everyone(404)),
    get("/api/v1/leaderboard/fastest?rules=golf"),
    get("/api/v1/leaderboard/ratings?page=1"),
]


def prepare(site):
    """The rows ask about what is there anyway."""
