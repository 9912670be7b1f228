"""What play calls in the layers above it, inside its own transaction."""

from collections.abc import Collection
from typing import Any

from core.hooks import hook
from games.models import Deal, Result

# It is a `games.races.state.RaceState`, from a layer above those that call these.
RaceState = Any


@hook("pyramid_site.workflows.results.finish_games")
def finish_games(results: list[Result], race: RaceState | None) -> None: ...


@hook("pyramid_site.workflows.results.cancel_race")
def cancel_race(before: RaceState, race: RaceState) -> None: ...


@hook("pyramid_site.workflows.results.solve_deal")
def solve_deal(deal: Deal, is_new_verdict: bool) -> None: ...


@hook("leaderboard.ratings.changes.views_of")
def ratings_of(user_ids: list[int]) -> dict[int, Any]: ...


@hook("leaderboard.storage.lock")
def figures_changed(user_ids: Collection[int]) -> object:
    """For a change to players' statistics that is no result, so that no page of them is kept."""
