import subprocess
import sys

from tests.servers import ROOT

HANGING = """
import asyncio, threading, pytest

@pytest.fixture
def stuck():
    yield
    asyncio.run(asyncio.Event().wait())

def test_hangs_twice(stuck):
    threading.Event().wait()
"""


def test_hang_fails_by_name_and_so_does_the_teardown_after_it(tmp_path):
    (tmp_path / "test_it.py").write_text(HANGING)
    options = ["--disable-plugin-autoload", "-p", "tests.time_limits", "-o", "time_limit=0.5"]
    command = [sys.executable, "-m", "pytest", *options, tmp_path]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    for phase in ("test", "teardown"):
        assert f"test_it.py::test_hangs_twice: the {phase} took over 0.5 s" in run.stdout
