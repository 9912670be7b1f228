"""The losing move, against a search that tries every legal move and knows no shortcut."""

from functools import cache
from itertools import accumulate
from random import Random

import pytest

from games.analysis.losing_move import MAX_UNKNOWNS, Turning, find_turning
from games.analysis.obstacles import find_obstacle
from games.engine import Move, Position, Rules, shuffle
from games.solver import Solution, solve

UNKNOWN = Solution("unknown")


def dealt(random, rules):
    return Position.deal(shuffle(random.randbytes(32).hex(), rules.packs), rules)


def random_game(random, position):
    moves = []
    while not position.is_won and not position.is_stuck:
        moves.append(random.choice(position.legal_moves()))
        position = position.play(moves[-1])
    return moves


def can_win(start):
    """Every position that can be reached is visited once."""

    def key(position):
        return position.left, position.stock[:1], position.rules.passes and position.pass_number

    seen, waiting = {key(start)}, [start]
    while waiting:
        position = waiting.pop()
        if position.is_won:
            return True
        for after in map(position.play, position.legal_moves()):
            if key(after) not in seen:
                seen.add(key(after))
                waiting.append(after)
    return False


def late_game(random, rules, removals):
    """A winnable position with few cards left, so that exhaustive search is quick."""
    while True:
        position = dealt(random, rules)
        line = solve(position).moves
        if line:
            last = [seq for seq, move in enumerate(line) if move.positions][-removals]
            return position.after(line[:last])


@pytest.mark.parametrize(
    "name", ["classic", "classic,overlap", "microsoft", "relaxed", "par", "tuts-tomb", "giza"]
)
def test_losing_move_agrees_with_exhaustive_search(name):
    random, losses = Random(name), 0
    while losses < 4:
        start = late_game(random, Rules.parse(name), removals=11)
        moves = random_game(random, start)
        positions = list(accumulate(moves, Position.play, initial=start))
        turning = find_turning(start, moves, solve(start), solve)
        if positions[-1].is_won:
            assert turning.lost_by is None
            continue
        losses += 1
        last_alive = next(seq for seq in reversed(range(len(moves))) if can_win(positions[seq]))
        assert (turning.winnable_until, turning.lost_by) == (last_alive, last_alive + 1)
        assert positions[last_alive].after(turning.line).is_won
        assert turning.line[0] != moves[last_alive]


def test_losing_move_of_whole_classic_games_agrees_with_exhaustive_search():
    @cache
    def wins(position):
        # Whatever is drawn comes round again, so one lap of the stock shows every removal.
        if position.is_won:
            return True
        lap = [position]
        for _ in position.stock:
            lap.append(lap[-1].play(Move.parse("draw")))
        removals = {here.play(m).left for here in lap for m in here.legal_moves() if m.positions}
        return any(wins(position._replace(left=left, won_on_pass=won(left))) for left in removals)

    def won(left):
        return None if left & (1 << 28) - 1 else 1

    random, losses = Random(1), 0
    while losses < 6:
        start = dealt(random, Rules())
        moves = random_game(random, start)
        turning = find_turning(start, moves, solve(start), solve)
        if turning.lost_by:
            losses += 1
            before = start.after(moves[: turning.lost_by - 1])
            assert before.after(turning.line).is_won
            assert not wins(start._replace(left=before.play(moves[turning.lost_by - 1]).left))
            wins.cache_clear()


@pytest.mark.parametrize("name", ["classic", "classic,overlap", "giza", "double", "tuts-tomb"])
def test_no_obstacle_is_claimed_where_there_is_a_win(name):
    random, wins = Random(name), 0
    while wins < 4:
        start = dealt(random, Rules.parse(name))
        if line := solve(start).moves:
            wins += 1
            assert not any(map(find_obstacle, accumulate(line, Position.play, initial=start)))


def a_lost_game():
    random = Random(2)
    while True:
        start = dealt(random, Rules())
        moves = random_game(random, start)
        truth = find_turning(start, moves, solve(start), solve)
        if (truth.lost_by or 0) > 10:
            return start, moves, truth


def solver_blind_to(start, moves, seqs):
    blind = {start.after(moves[:seq]) for seq in seqs}
    return lambda position: UNKNOWN if position in blind else solve(position)


def test_losing_move_is_found_although_the_deal_itself_was_too_hard():
    start, moves, truth = a_lost_game()
    assert find_turning(start, moves, UNKNOWN, solver_blind_to(start, moves, range(3))) == truth


def test_unknown_position_beside_the_losing_move_gives_a_range_and_no_guess():
    start, moves, truth = a_lost_game()
    blind = solver_blind_to(start, moves, [truth.lost_by])
    turning = find_turning(start, moves, solve(start), blind)
    assert turning[:2] == (truth.winnable_until, truth.lost_by + 1)


def test_search_gives_up_when_nothing_can_be_settled():
    start, moves, _ = a_lost_game()
    asked = []
    turning = find_turning(start, moves, UNKNOWN, lambda here: asked.append(here) or UNKNOWN)
    assert turning == Turning(None, None)
    assert len(asked) == MAX_UNKNOWNS
