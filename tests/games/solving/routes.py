"""This application's rows of the table in ``tests/safety/routes.py``."""

from games.models import Game
from tests.safety.rows import everyone, get, post

ROWS = [
    get("/solve"),
    get("/solve/play", everyone(400)),
    *(
        row
        for deck, statuses in [("{old_pyramid}", everyone(200)), ("{live_pyramid}", everyone(403))]
        for row in [
            get(f"/solve?rules=classic&deck={deck}", statuses),
            get(f"/solve/play?rules=classic&deck={deck}", statuses),
            post("/api/v1/solve", statuses, deck=deck, rules="classic"),
            post("/api/v1/solve/link", statuses, deck=deck, rules="classic"),
            post("/api/v1/solve/hint", statuses, deck=deck, rules="classic"),
        ]
    ),
]


def prepare(site):
    """Make what the rows ask about, and add it to ``site.names`` and ``site.secrets``."""
    for name, game in [("old_pyramid", "ended"), ("live_pyramid", "live")]:
        cards = Game.objects.get(public_id=site.names[game]).deal.cards.split()
        site.names[name] = "".join(cards[:28])
