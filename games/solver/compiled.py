"""Keeps the compiled kernels in a cache, and knows whether they are there yet."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from hashlib import sha256
from importlib import import_module
from pathlib import Path

from filelock import FileLock

from games.data_folder import data_folder

_loaded = threading.Event()


def warm_up() -> None:
    """Compile every kernel into the cache, unless it is there already."""
    import_module("games.solver.kernels")


def is_compiled() -> bool:
    """Whether the kernels can be used without waiting for the compiler."""
    return _loaded.is_set() or (_cache_folder() / "complete").exists()


@contextmanager
def cached() -> Iterator[None]:
    """Kernels defined within are kept in the cache. Of several processes, only one compiles."""
    import numba

    folder = _cache_folder()
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"):
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            yield
        finally:
            numba.config.CACHE_DIR = usual
        (folder / "complete").touch()
    _loaded.set()


def _cache_folder() -> Path:
    parent = os.environ.get("NUMBA_CACHE_DIR") or data_folder() / "compiled"
    return Path(parent, f"solver-{_build_name()}")


@cache
def _build_name() -> str:
    """Names all that compiled code depends on. Numba misses a change to a kernel that is called."""
    from importlib.metadata import version

    from llvmlite import binding

    processor = binding.get_host_cpu_name(), binding.get_host_cpu_features().flatten()
    paths = sorted((Path(__file__).parent / "kernels").glob("*.py"))
    sources = [(str(path), path.read_bytes()) for path in paths]
    build = sys.version, version("numba"), processor, sources
    return sha256(repr(build).encode()).hexdigest()[:16]
