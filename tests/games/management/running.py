"""Runs ``pyramid`` as a user does."""

import subprocess
import sys
from pathlib import Path

PYRAMID = [sys.executable, str(Path(__file__).parents[3] / "manage.py")]
TIMEOUT_SECONDS = 300


def pyramid(*arguments, typed=""):
    command = [*PYRAMID, *map(str, arguments)]
    return subprocess.run(
        command, input=typed, capture_output=True, text=True, timeout=TIMEOUT_SECONDS
    )


def start(*arguments, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*PYRAMID, *map(str, arguments)], text=True, **pipes | options)
