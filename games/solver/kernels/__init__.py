"""The compiled searches. Importing them loads Numba and may compile, so do it only on need."""

from games.solver.compiled import cached

with cached():
    from games.solver.kernels.lines import find_line
    from games.solver.kernels.run_lines import find_runs, fits_runs
    from games.solver.kernels.sampling import play_deals, play_run_deals
    from games.solver.kernels.workspace import fits

__all__ = ["find_line", "find_runs", "fits", "fits_runs", "play_deals", "play_run_deals"]
