"""Times classic reviews on a real server, from the first request to the answer.

    python -m benchmarks.reviews [--games 50] [--pause 0]

Each game takes every removal that it sees, and its review is asked for the moment that it ends.
It fails if a review after the first takes a second. The first also starts a solver process.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

import httpx
from websockets.sync.client import connect
from websockets.typing import Origin

from games.engine import Card, Move, Position, Rules
from games.engine.move import DRAW

POLL_SECONDS = 0.02
MAX_SECONDS = 1


def main() -> int:
    parser = argparse.ArgumentParser(description=(__doc__ or "").splitlines()[0])
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--pause", type=float, default=0, help="seconds that each game lasts")
    options = parser.parse_args()
    if options.games < 2:
        parser.error("--games must be at least 2")
    with _server() as url, httpx.Client(base_url=url, timeout=60) as http:
        http.headers["X-CSRFToken"] = http.get("/api/v1/me").cookies["csrftoken"]
        first, *rest = (_review(http, _play(http, options.pause)) for _ in range(options.games))
    print(f"first {first:.2f} s; then median {median(rest):.2f} s, slowest {max(rest):.2f} s")
    return int(max(rest) >= MAX_SECONDS)


@contextmanager
def _server() -> Iterator[str]:
    """A server with a database of its own, and its solver compiled beforehand."""
    elsewhere = ("DATABASE_URL", "REDIS_URL", "PYRAMID_SITE_URL")
    env = {name: value for name, value in os.environ.items() if name not in elsewhere}
    with tempfile.TemporaryDirectory() as folder:
        env |= {"PYRAMID_DATA_DIR": folder, "PYRAMID_RATE_LIMITS": "off"}
        warm_up = "import games.solver; games.solver.warm_up()"
        subprocess.run([sys.executable, "-c", warm_up], env=env, check=True)
        command = [sys.executable, "manage.py", "serve", "--port", "0"]
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
            try:
                addresses = (re.search(r"http://[\d.:]+", line) for line in process.stdout or ())
                yield next(found[0] for found in addresses if found)
            finally:
                process.terminate()


def _play(http: httpx.Client, pause: float) -> str:
    game = http.post("/api/v1/games").raise_for_status().json()
    origin, cards = str(http.base_url).rstrip("/"), game["cards"]
    address = f"{origin.replace('http', 'ws')}/ws/v1/games/{game['id']}"
    cookie = {"Cookie": f"sessionid={http.cookies['sessionid']}"}
    time.sleep(pause)
    with connect(address, origin=Origin(origin), additional_headers=cookie, proxy=None) as socket:
        socket.recv()
        seqs = iter(range(1, sys.maxsize))

        def send(move: Move) -> None:
            socket.send(json.dumps({"type": "move", "seq": next(seqs), "move": str(move)}))
            for at, card in json.loads(socket.recv())["revealed"].items():
                cards[int(at)] = card

        draws = [DRAW] * cards.count(None)
        for draw in draws:
            send(draw)
        position = Position.deal([*map(Card.parse, cards)], Rules()).after(draws)
        while not position.is_won and not position.is_stuck:
            move = position.legal_moves()[0]
            send(move)
            position = position.play(move)
    return str(game["id"])


def _review(http: httpx.Client, game_id: str) -> float:
    start = time.perf_counter()
    while http.get(f"/api/v1/games/{game_id}/review").raise_for_status().status_code == 202:
        time.sleep(POLL_SECONDS)
    return time.perf_counter() - start


if __name__ == "__main__":
    sys.exit(main())
