"""A verdict that comes after its game mends the tally as a rebuild would, without one."""

import pytest

from games.deals import pool, solver_pool
from games.models import Deal, Game
from games.play import counting
from games.solver import Solution
from leaderboard import summaries
from leaderboard.models import Tally
from tests.factories import account


def tally():
    return Tally.objects.values("played", "won", "unwinnable", "streak", "best_streak").get()


# A game is won, lost, lost on a deal that turns out unwinnable (?), or on one known to be so (u).
@pytest.mark.parametrize("history", ["?", "w?w", "wwlw?wwlw", "wwwwlw?w", "w?uw?w", "lw?l?w"])
def test_late_verdict_gives_what_a_rebuild_does(scenario, monkeypatch, history):
    player, unsolved = account("Unlucky"), []
    for letter in history:
        game = scenario.start_solo(player)
        if letter in "?u":
            verdict = "unwinnable" if letter == "u" else ""
            Deal.objects.filter(pk=game.deal_id).update(verdict=verdict, searched=False)
            unsolved.append(game.deal_id)
        scenario.end(Game.objects.get(pk=game.pk), won=letter == "w")

    monkeypatch.setattr(solver_pool.AHEAD, "run", lambda *_, **__: Solution("unwinnable"))
    for deal in Deal.objects.filter(pk__in=unsolved):
        with monkeypatch.context() as patch:
            patch.delattr(counting, "entries")  # What reads a whole history.
            pool.search(deal, solver_pool.AHEAD)
        mended = tally()
        summaries.rebuild(player.pk)
        assert mended == tally()
    runs = [run.count("w") for run in history.split("l")]
    assert (mended["streak"], mended["best_streak"]) == (runs[-1], max(runs))
    assert mended["unwinnable"] == len(unsolved)
