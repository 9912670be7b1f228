"""Rates a thousand simulated players, some of whom cheat, and calibrates the computer's levels."""

import argparse
from statistics import fmean

from rich.console import Console
from rich.table import Table

from benchmarks.ratings import calibration
from benchmarks.ratings.season import Season
from benchmarks.ratings.world import World, by_true_skill, odds, order_agreement, prediction

CHECKPOINTS = (10, 30, 100)
FARMERS = 100
# Whether a farmer races honestly too, how many guests feed them after each race, how many races
# each guest loses, and with how many cards cleared.
FARMS = {
    "4 guests throw 3 races each, once": (False, 4, 3, 0),
    "300 guests throw a race each": (False, 300, 1, 0),
    "300 guests lose a race each, narrowly": (False, 300, 1, 26),
    "30 guests lose 10 races each, narrowly": (False, 30, 10, 26),
    "30 honest races, and 10 guests throw after each": (True, 10, 1, 0),
    "30 honest races, and 10 guests lose narrowly after each": (True, 10, 1, 26),
}


def honest(world: World) -> Table:
    figures = (f"{name} at {CHECKPOINTS}" for name in ("Order", "Log loss", "Mean", "Listed"))
    table = Table("Everyone starts new", *figures, "Flagged", title="Honest players")
    for name, guards, share_alone in (
        ("Every win paid in full", False, 0),
        ("The site's rules", True, 0),
        ("And half of races against the computer", True, 0.5),
    ):
        season, rows = Season(world, guards), []
        for races in range(1, CHECKPOINTS[-1] + 1):
            season.play_round(share_alone)
            if races in CHECKPOINTS:
                rows.append(_figures(season))
        flagged = fmean(account.is_flagged for account in season.accounts)
        table.add_row(name, *map(" ".join, zip(*rows, strict=True)), f"{flagged:.1%}")
    return table


def _figures(season: Season) -> tuple[str, ...]:
    ratings = season.ratings
    _, loss = prediction(season.world, lambda one, other: odds(ratings[one] - ratings[other]))
    order, listed = order_agreement(season.world, ratings), [a.is_listed for a in season.accounts]
    return f"{order:.3f}", f"{loss:.3f}", f"{fmean(ratings):.0f}", f"{fmean(listed):.0%}"


def farming(world: World) -> Table:
    """A farmer's true rating is where the same races leave them with no feeding."""
    headings = ("Gain, every win paid", "Gain", "Most", "Listed by it", "Flagged")
    table = Table(f"{FARMERS} farmers", *headings, title="Farming")
    for name, farm in FARMS.items():
        open_gain = fmean(_farm(world, False, *farm)[0])
        gains, listed, flagged = _farm(world, True, *farm)
        # Among honest races, luck moves one player's rating further than feeding does.
        most = "" if farm[0] else f"{max(gains):+.0f}"
        shares = (f"{listed / FARMERS:.0%}", f"{flagged / FARMERS:.0%}")
        table.add_row(name, f"{open_gain:+.0f}", f"{fmean(gains):+.0f}", most, *shares)
    return table


def _farm(
    world: World, guards: bool, races_too: bool, guests: int, races: int, cards: int
) -> tuple[list[float], int, int]:
    fed, unfed = Season(world, guards), Season(world, guards)
    for _ in range(30 if races_too else 1):
        for season in (fed, unfed) if races_too else ():
            season.play_round()
        for farmer in range(FARMERS):
            for guest in (fed.add_guest() for _ in range(guests)):
                for _ in range(races):
                    fed.rate(farmer, 28, guest, cards)
    pairs = list(zip(fed.accounts[:FARMERS], unfed.accounts, strict=False))
    gains = [one.rating.mu - other.rating.mu for one, other in pairs]
    listed = sum(one.is_listed and not other.is_listed for one, other in pairs)
    return gains, listed, sum(one.is_flagged for one, _ in pairs)


def main() -> None:
    parts = {"levels": calibration.report, "honest": honest, "farming": farming}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--players", type=int, default=1000)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    world = World(options.players, options.deals, options.seed)
    favourite, loss = prediction(world, by_true_skill(world))
    print(f"Knowing true skill, the favourite wins {favourite:.1%}, with log loss {loss:.3f}.")
    for name, report in parts.items():
        if options.only in (None, name):
            Console(width=170).print(report(world))


main()
