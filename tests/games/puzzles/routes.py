"""This application's rows of the table in ``tests/safety/routes.py``."""

from games.puzzles.models import Puzzle
from tests.games.puzzles.made import stored
from tests.safety.rows import get, post, unless_banned

ITS_PLAYER = (404, 404, 404, 404, 404, 200)

ROWS = [
    post("/api/v1/puzzles", unless_banned(201)),
    post("/api/v1/puzzles", unless_banned(404), mode="mistakes"),
    post("/api/v1/puzzles/{puzzle}/moves", unless_banned(200)),
    post("/api/v1/puzzles/{mistake}/moves", ITS_PLAYER),
    get("/api/v1/puzzles/{puzzle}"),
    get("/api/v1/puzzles/{mistake}", ITS_PLAYER),
    get("/puzzles"),
    get("/puzzles/streak"),
    get("/puzzles/mistakes"),
    get("/puzzles/{puzzle}"),
    get("/puzzles/{mistake}", ITS_PLAYER),
]


def prepare(site):
    """Make what the rows ask about, and add it to ``site.names`` and ``site.secrets``."""
    shared = stored()
    ended = site.players["owner"].games.get(public_id=site.names["ended"])
    own = Puzzle.objects.create(game=ended, cards=shared.cards, moves=shared.moves, theme="count")
    site.names |= {"puzzle": shared.public_id, "mistake": own.public_id}
