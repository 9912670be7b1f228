"""Known puzzles, and playing them through the API."""

from functools import cache
from random import Random

from games.analysis import composing, judging
from games.analysis.choices import Choices
from games.engine import Card, Move, Position, Rules
from games.engine.cards import PACK
from games.puzzles import pool
from games.solver import solve


@cache
def composed(seed):
    return composing.generate(Random(seed))


def stored(seed=1, difficulty=1400):
    return pool.store(composed(seed)._replace(difficulty=difficulty))


def lost_at_random(random):
    """A winnable deal, and random moves that get stuck on it."""
    while True:
        position = dealt = Position.deal(random.sample(PACK, len(PACK)), Rules())
        choices, moves = Choices(dealt), []
        while removals := choices.removals(position.left):
            moves += (taken := judging.with_draws(position, random.choice(removals).move))
            position = position.after(taken)
        if not position.is_won and not judging.is_lost(dealt):
            return dealt, moves


def position_of(view):
    dealt = Position.deal([Card.parse(card) for card in view["cards"]], Rules.parse(view["rules"]))
    return dealt.after(map(Move.parse, view["moves"]))


def winning(position):
    return [*map(str, solve(position).moves)]


def losing(position):
    """The draws to a removal that loses, and that removal."""
    choices = Choices(position)
    trap = next(
        each for each in choices.removals(position.left) if choices.loses(position.left, each)
    )
    return [*map(str, judging.with_draws(position, trap.move))]


def ask(client, **body):
    return client.post("/api/v1/puzzles", body, content_type="application/json")


def send(client, view, moves, **more):
    path = f"/api/v1/puzzles/{view['id']}/moves"
    return client.post(path, {"moves": moves, **more}, content_type="application/json")


def end_next(client, solved, **body):
    """Take the next puzzle and solve it or fail it. Gives the puzzle and the verdict."""
    view = ask(client, **body).json()
    return view, send(client, view, (winning if solved else losing)(position_of(view))).json()
