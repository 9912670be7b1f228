"""Measures how fast puzzles are found, how hard they are, and how fast a move is judged.

    python -m benchmarks.puzzles [--puzzles N]

Mining is timed on games lost by random play. A move is timed twice: the solver's part alone, and
the whole request, in this process and on a throwaway SQLite database.
"""

import argparse
import gc
import os
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from statistics import fmean, median, quantiles
from time import process_time

import django

from games.analysis import composing, judging, playouts, reasons
from games.analysis.choices import Choices
from games.analysis.composing import Composed
from games.engine import Move, Position, Rules
from games.engine.cards import PACK

PLAYOUTS = 100
GAMES_PER_PUZZLE = 4
PUZZLES_OVER_HTTP = 50


def random_game(position: Position, random: Random) -> Iterator[list[Move]]:
    """The moves so far after each random removal, until there is none."""
    choices, moves = Choices(position), list[Move]()
    while removals := choices.removals(position.left):
        taken = judging.with_draws(position, random.choice(removals).move)
        position = position.after(taken)
        moves += taken
        yield list(moves)


def lost_games(count: int, random: Random) -> Iterator[tuple[Position, list[Move]]]:
    while count:
        dealt = Position.deal(random.sample(PACK, len(PACK)), Rules())
        *_, moves = [], *random_game(dealt, random)
        if not judging.is_lost(dealt) and not dealt.after(moves).is_won:
            count -= 1
            yield dealt, moves


def report_pool(name: str, puzzles: list[Composed], seconds: float, random: Random) -> None:
    print(f"\n{name}: {len(puzzles)} puzzles, {len(puzzles) / seconds:.1f} a CPU second")
    themes = Counter(puzzle.theme for puzzle in puzzles).most_common()
    print(", ".join(f"{theme} {count / len(puzzles):.0%}" for theme, count in themes))
    print("Solved in fresh playouts (and, for a strategy, with ties broken by place):")
    print("difficulty", "puzzles", "cards", "removals", *playouts.PLAYERS, sep=" | ")
    width = (composing.HARDEST - composing.EASIEST) // composing.BANDS
    for band in range(composing.BANDS):
        starts = [each.position for each in puzzles if composing.band_of(each.difficulty) == band]
        if not starts:
            continue
        states = [(Choices(start), start.left) for start in starts]
        cards = fmean(start.rules.to_clear - start.cleared for start in starts)
        removals = fmean(playouts.removals_until_safe(*state, random) for state in states)
        row = [
            f"from {composing.EASIEST + band * width}",
            len(starts),
            f"{cards:.0f}",
            f"{removals:.1f}",
        ]
        for player in playouts.PLAYERS:
            share = fmean(
                playouts.play_out(*each, player, PLAYOUTS, random).share for each in states
            )
            by_place = fmean(playouts.strategy_wins(*state, player) for state in states)
            row.append(
                f"{share:.0%}" + (f" ({by_place:.0%})" if player in playouts.STRATEGIES else "")
            )
        print(*row, sep=" | ")


def judge_directly(start: Position, moves: Sequence[Move]) -> str:
    """All that the solver does for one request."""
    status, kept, position = judging.judge(start, moves)
    if status == "playing":
        judging.safe_finish(position)
    elif status == "failed":
        judging.better_line(position, kept[-1])
        reasons.why_lost(position, kept[-1])
    return status


def time_moves(
    start: Position, judge: Callable[[list[Move]], str], random: Random
) -> Iterator[float]:
    for moves in random_game(start, random):
        began = process_time()
        status = judge(moves)
        yield process_time() - began
        if status != "playing":
            return


def time_requests(puzzles: list[Composed], random: Random) -> Iterator[float]:
    with tempfile.TemporaryDirectory() as folder:
        for name in ("DATABASE_URL", "REDIS_URL", "PYRAMID_SITE_URL"):
            os.environ.pop(name, None)
        os.environ.update(PYRAMID_DATA_DIR=folder, PYRAMID_RATE_LIMITS="off")
        os.environ["DJANGO_SETTINGS_MODULE"] = "pyramid_site.settings"
        django.setup()
        from django.core.management import call_command
        from django.test import Client

        from games.puzzles import pool

        call_command("migrate", verbosity=0)
        os.mkdir(f"{folder}/static")  # noqa: PTH102
        client = Client(headers={"Host": "localhost"})
        client.post("/api/v1/puzzles", {}, "application/json")

        def post(public_id: str, moves: list[Move]) -> str:
            path, body = f"/api/v1/puzzles/{public_id}/moves", {"moves": [*map(str, moves)]}
            return str(client.post(path, body, "application/json").json()["status"])

        for puzzle in puzzles:
            yield from time_moves(
                puzzle.position, partial(post, pool.store(puzzle).public_id), random
            )


def report_times(name: str, seconds: list[float]) -> None:
    figures = median(seconds), quantiles(seconds, n=100, method="inclusive")[-1], max(seconds)
    middle, high, most = (f"{1000 * each:.2f}" for each in figures)
    print(f"{name}, {len(seconds)} moves: median {middle}, 99th percentile {high}, slowest {most}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=500)
    count, random = parser.parse_args().puzzles, Random(1)

    began = process_time()
    generated = [composing.generate(random) for _ in range(count)]
    report_pool("Generated", generated, process_time() - began, random)

    games = list(lost_games(GAMES_PER_PUZZLE * count, random))
    began = process_time()
    mistakes = [judging.judge(dealt, moves).position for dealt, moves in games]
    mined = [puzzle for each in mistakes if (puzzle := composing.compose(each, random))]
    report_pool(f"Mined from {len(games)} lost games", mined, process_time() - began, random)

    gc.freeze()  # Or a pass over all these puzzles would be charged to one move.
    print("\nCPU ms to judge a move")
    pool = [puzzle.position for puzzle in generated + mined]
    for name, starts in (("The pool", pool), ("Own mistakes, of any size", mistakes[:count])):
        games_timed = (time_moves(each, partial(judge_directly, each), random) for each in starts)
        report_times(name, [seconds for game in games_timed for seconds in game])
    report_times("The whole request", list(time_requests(generated[:PUZZLES_OVER_HTTP], random)))


if __name__ == "__main__":
    main()
