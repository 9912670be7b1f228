"""Each of these needs a fresh interpreter, since the kernels load once in a process."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from games.solver import compiled

ROOT = Path(__file__).parents[3]
WARM_UP = """
from games.solver import warm_up, win_rate
from games.engine import Rules
warm_up()
from games.solver.kernels.search import search
print(len(search.stats.cache_misses), win_rate(Rules.parse("microsoft"), 20).won)
"""


def start(code, cache):
    env = os.environ | {"NUMBA_CACHE_DIR": str(cache)}
    command = [sys.executable, "-c", code]
    return subprocess.Popen(command, cwd=ROOT, env=env, stdout=subprocess.PIPE, text=True)


def output(process):
    printed, _ = process.communicate(timeout=600)
    assert process.returncode == 0
    return printed.split()


def test_dealing_and_classic_verdicts_never_wait_for_the_compiler(tmp_path):
    code = """
import sys
from games.engine import RULE_SETS
from games.solver import dealing
dealing.graded_deal(0)
dealing.winnable_deal(RULE_SETS["microsoft"])
print("numba" in sys.modules, "numpy" in sys.modules)
"""
    assert output(start(code, tmp_path)) == ["False", "False"]


@pytest.mark.slow
def test_of_two_processes_starting_together_only_one_compiles(tmp_path):
    both = [start(WARM_UP, tmp_path), start(WARM_UP, tmp_path)]
    (first, first_won), (second, second_won) = map(output, both)
    assert sorted([first, second]) == ["0", "1"]
    assert first_won == second_won
    code = "from games.solver.compiled import is_compiled; print(is_compiled())"
    assert output(start(code, tmp_path)) == ["True"]


def test_compiled_code_is_kept_in_the_data_folder(tmp_path, monkeypatch):
    monkeypatch.delenv("NUMBA_CACHE_DIR")
    monkeypatch.setenv("PYRAMID_DATA_DIR", str(tmp_path))
    assert compiled._cache_folder().is_relative_to(tmp_path)
