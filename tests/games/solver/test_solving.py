import pickle
from itertools import islice

import pytest

from games.engine import RULE_SETS, Position, shuffle
from games.solver import Solution, solve
from games.solver.kernels import workspace
from games.solver.parallel import map_in_order
from games.solver.plain import solve_plainly
from games.solver.solution import winning
from tests.games.solver.reference import CLASSIC, KNOWN

WINNABLE = CLASSIC[0].position


def winnable_deals(name):
    deals = (Position.deal(shuffle(f"{n:064x}"), RULE_SETS[name]) for n in range(1000))
    return (deal for deal in deals if solve(deal).moves)


def test_spent_budget_gives_unknown_and_never_a_guess():
    one_pass = [known for known in KNOWN if known.rules == "one-pass"]
    for search in (lambda at: solve(at, budget=10), lambda at: solve_plainly(at, 10)):
        verdicts = [search(known.position).verdict for known in one_pass]
        assert "unknown" in verdicts
        for known, verdict in zip(one_pass, verdicts, strict=True):
            assert verdict in (known.verdict, "unknown")


def test_spent_budget_still_gives_a_winning_line_but_does_not_call_it_shortest():
    solution = solve(WINNABLE, shortest=True, budget=10)
    assert (solution.verdict, solution.shortest) == ("winnable", False)
    assert WINNABLE.after(solution.moves).is_won


def test_search_that_outgrows_its_first_room_goes_on_in_a_larger_one(monkeypatch):
    monkeypatch.setattr("games.solver.kernels.lines.SMALL_BUDGET", 10)
    assert len(solve(WINNABLE, shortest=True).moves) == int(CLASSIC[0].fewest_moves)


def test_budget_must_be_positive():
    with pytest.raises(ValueError, match="at least 1"):
        solve(WINNABLE, budget=0)


def test_won_position_needs_no_moves():
    won = WINNABLE.after(solve(WINNABLE).moves)
    assert solve(won) == Solution("winnable", (), shortest=True)


@pytest.mark.parametrize("name", [name for name in RULE_SETS if name != "double"])
def test_every_move_of_a_best_line_leaves_one_move_fewer(name):
    position = next(winnable_deals(name))
    line = solve(position, shortest=True).moves
    for played, move in enumerate(line, 1):
        position = position.play(move)
        assert len(solve(position, shortest=True).moves) == len(line) - played


def test_shortest_lines_of_one_deal_share_a_memo_and_need_no_greedy_search():
    deal, other = islice(winnable_deals("microsoft"), 2)
    line = solve(deal, shortest=True).moves
    table = workspace.table_for(deal.rules)
    serial = table["serial"]
    for played in range(0, len(line), 5):
        solve(deal.after(line[:played]), shortest=True)
    assert table["serial"] == serial
    solve(other, shortest=True)
    assert table["serial"] != serial


@pytest.mark.parametrize("shortest", [False, True])
def test_line_does_not_depend_on_what_was_solved_before(shortest):
    deals = list(islice(winnable_deals("relaxed"), 10))
    lines = [solve(deal, shortest=shortest) for deal in deals]
    for deal, line in zip(deals, lines, strict=True):
        solve(deal)
        solve(deal.after(line.moves[:9]), shortest=True)
        assert solve(deal, shortest=shortest) == line


@pytest.mark.parametrize("name", ["classic", "microsoft"])
def test_bounds_prove_most_shortest_lines_in_few_states(name):
    deals = islice(winnable_deals(name), 20)
    assert sum(solve(deal, shortest=True, budget=40_000).shortest for deal in deals) >= 17


def test_line_that_does_not_win_is_never_handed_out():
    with pytest.raises(RuntimeError, match="does not win"):
        winning(WINNABLE, solve(WINNABLE).moves[:-1])


def test_solution_can_cross_between_processes():
    solution = solve(pickle.loads(pickle.dumps(WINNABLE)), shortest=True)
    assert pickle.loads(pickle.dumps(solution)) == solution


def test_threads_solving_different_rules_do_not_disturb_each_other():
    verdicts = map_in_order(lambda known: solve(known.position).verdict, KNOWN, jobs=4)
    assert list(verdicts) == [known.verdict for known in KNOWN]


def test_endless_input_is_read_only_a_little_ahead():
    read = []

    def endless():
        while True:
            read.append(len(read))
            yield read[-1]

    answers = map_in_order(str, endless(), jobs=2)
    assert [next(answers) for _ in range(3)] == ["0", "1", "2"]
    answers.close()
    assert len(read) < 1000
