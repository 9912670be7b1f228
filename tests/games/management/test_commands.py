import json
import os
import pty
import re
import signal
from contextlib import suppress

import pytest

from games.engine import Move, commitment, shuffle
from tests.games.management.running import TIMEOUT_SECONDS, pyramid, start
from tests.games.solver.reference import CLASSIC

SEED = "0" * 63 + "1"
DECKS = "".join(f"{known.deck}\n" for known in CLASSIC)
FIRST = CLASSIC[0].deck + "\n"


def test_solve_answers_each_deck_in_order_with_lines_that_win(tmp_path):
    (tmp_path / "decks.txt").write_text(DECKS)
    run = pyramid("solve", tmp_path / "decks.txt", "--shortest", "--json", "--jobs", 3)
    assert (run.returncode, run.stderr) == (0, "")
    for known, line in zip(CLASSIC, run.stdout.splitlines(), strict=True):
        answer = json.loads(line)
        if known.verdict == "unwinnable":
            assert answer == {"verdict": "unwinnable", "moves": None, "shortest": False}
        else:
            assert (len(answer["moves"]), answer["shortest"]) == (int(known.fewest_moves), True)
            assert known.position.after(map(Move.parse, answer["moves"])).is_won


def test_solve_names_the_cards_for_a_reader():
    printed = pyramid("solve", typed=DECKS).stdout
    assert printed.startswith("Deck 1: winnable in ")
    assert "Remove the King of hearts\n" in printed
    assert "Deck 3: unwinnable\n" in printed


def test_solve_names_cards_with_no_suits_by_their_places():
    printed = pyramid("solve", typed=re.sub("[CDHS]", "", FIRST)).stdout
    assert "Remove the King (row 7, card 4)\n" in printed
    assert re.search(r"the 8 \(row 1, card 1\) and the 5 \(stock card \d+\)", printed)
    assert " of " not in printed


def test_decks_before_a_bad_one_are_still_answered():
    run = pyramid("solve", "--json", typed=FIRST + FIRST.replace("6D", "6X"))
    assert json.loads(run.stdout)["verdict"] == "winnable"
    assert (run.returncode, run.stderr) == (
        1,
        "Line 2: '6X' is not a card; write one like 6D or TS.\n",
    )


def test_answers_come_as_decks_are_typed_and_ctrl_c_ends_it_cleanly():
    # A test run in the background would pass on its own deafness to Ctrl-C.
    with start("solve", "--json", preexec_fn=lambda: signal.signal(2, signal.SIG_DFL)) as process:
        print(FIRST, file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["verdict"] == "winnable"
        process.send_signal(signal.SIGINT)
        assert (process.wait(TIMEOUT_SECONDS), process.stderr.read()) == (130, "Interrupted.\n")


def test_closed_pipe_ends_it_quietly():
    with start("solve") as process:
        process.stdout.close()
        print(FIRST, file=process.stdin, flush=True)
        assert (process.wait(TIMEOUT_SECONDS), process.stderr.read()) == (141, "")


def test_terminal_gets_a_progress_bar_and_the_output_stays_clean(tmp_path):
    (tmp_path / "decks.txt").write_text(DECKS)
    screen, terminal = pty.openpty()
    env = os.environ | {"TERM": "xterm"}
    with start("solve", tmp_path / "decks.txt", "--json", stderr=terminal, env=env) as process:
        os.close(terminal)
        shown = b""
        with suppress(OSError):
            while chunk := os.read(screen, 4096):
                shown += chunk
        os.close(screen)
        assert len([json.loads(line) for line in process.stdout]) == len(CLASSIC)
    assert f"{len(CLASSIC)}/{len(CLASSIC)}".encode() in shown


def test_winrate_repeats_for_a_seed_and_reports_counts_and_an_interval():
    options = "winrate", "--rules", "relaxed", "--deals", 200, "--seed", 3
    found = json.loads(pyramid(*options, "--json", "--jobs", 1).stdout)
    assert (found["deals"], found["unknown"], found["rate"]) == (200, 0, found["won"] / 200)
    assert 0.5 < found["low"] < found["rate"] < found["high"] < 0.8
    readable = pyramid(*options, "--jobs", 2).stdout
    assert (
        f"Won      {found['won']} ({found['rate']:.2%}, 95% interval {found['low']:.2%}" in readable
    )
    assert f"Buried   {found['buried']} " in readable


@pytest.mark.parametrize(("rules", "packs"), [("classic", 1), ("double", 2)])
def test_verify_prints_the_deck_of_a_seed(rules, packs):
    run = pyramid("verify", SEED, "--commitment", commitment(SEED).upper(), "--rules", rules)
    assert (run.returncode, run.stdout) == (0, " ".join(map(str, shuffle(SEED, packs))) + "\n")
    assert run.stderr == "The commitment matches this seed.\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve"], "No deck was found"),
        (["solve", "nowhere.txt"], "nowhere.txt: No such file"),
        (["solve", "."], "Is a directory"),
        (["solve", "--rules", "giza,overlap"], "take no house rules"),
        (["solve", "--jobs", "0"], "--jobs"),
        (["solve", "--fastest"], "--fastest"),
        (["winrate", "--rules", "klondike"], "Unknown rule set 'klondike'"),
        (["winrate", "--deals", "many"], "'many' is not a whole number"),
        (["winrate", "--strategy", "luck"], "luck"),
        (["winrate", "--seed", "x"], "--seed"),
        (["verify"], "SEED"),
        (["verify", "abc"], "64 lower-case hex digits"),
        (["verify", SEED, "--commitment", "0" * 64], "does not match"),
        (["verify", SEED, "--commitment", ""], "All 64 digits"),
        (["verify", SEED, "--commitment", commitment(SEED)[:8]], "All 64 digits"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(arguments, cause):
    run = pyramid(*arguments)
    assert run.returncode != 0
    assert run.stdout == ""
    [line] = run.stderr.splitlines()
    assert cause in line
