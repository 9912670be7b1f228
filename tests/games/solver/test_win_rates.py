from math import sqrt

import pytest

from games.engine import RULE_SETS, Rules
from games.solver import WinRate, rates, survey, win_rate

CLASSIC = RULE_SETS["classic"]


def near(share, deals):
    """The samples are seeded, so this allows for their error and not for flakiness."""
    return pytest.approx(share, abs=4 * sqrt(share * (1 - share) / deals))


@pytest.mark.parametrize(
    ("rules", "published"), [("classic", 0.66865010), ("classic,overlap", 0.83151588)]
)
def test_unlimited_passes_win_within_a_fifth_of_a_point_of_keller_and_masten(rules, published):
    found = win_rate(Rules.parse(rules), 1_000_000)
    assert (found.rate, found.unknown) == (near(published, found.deals), 0)


@pytest.mark.parametrize(
    ("rules", "deals", "ours"),
    [
        ("one-pass,open-stock", 600, 0.0944),
        ("one-pass,open-stock,overlap", 300, 0.2365),
        ("traditional", 600, 0.0714),
        ("traditional,overlap", 300, 0.1662),
    ],
)
def test_one_pass_settles_every_deal_and_is_not_far_from_our_own_figure(rules, deals, ours):
    """This catches a gross fault only: it allows 4 to 10 points.

    Our figures are under one point above Keller and Masten's (docs/players/win-rates.md).
    Telling the two apart takes some 100,000 deals, so nothing here says that they agree.
    """
    found = win_rate(Rules.parse(rules), deals)
    assert (found.rate, found.unknown) == (near(ours, deals), 0)


@pytest.mark.parametrize("name", RULE_SETS)
def test_share_shown_to_players_is_not_far_from_a_small_sample(name):
    """It allows up to 10 points, so catches a figure in the wrong row, not a wrong last digit."""
    deals = 100 if name == "double" else 400
    assert win_rate(RULE_SETS[name], deals, seed=2).rate == near(rates.WINNABLE_SHARE[name], deals)


@pytest.mark.parametrize("strategy", rates.STRATEGY_SHARE)
def test_simple_strategies_and_buried_cards_match_their_figures(strategy):
    found = win_rate(CLASSIC, 100_000, strategy=strategy)
    assert found.rate == near(rates.STRATEGY_SHARE[strategy], found.deals)
    assert found.buried / found.deals == near(rates.BURIED_SHARE, found.deals)


@pytest.mark.parametrize("name", ["classic", "one-pass", "traditional", "tuts-tomb", "giza"])
def test_no_simple_strategy_wins_a_deal_that_perfect_play_loses(name):
    for deal in range(60):
        perfect, *simple = (
            win_rate(RULE_SETS[name], 1, strategy=strategy, seed=deal).won
            for strategy in survey.STRATEGIES
        )
        assert max(simple) <= perfect


def test_deal_with_a_buried_card_is_never_won():
    deals = [win_rate(CLASSIC, 1, seed=seed) for seed in range(200)]
    assert {deal.won for deal in deals if deal.buried} == {0}


@pytest.mark.parametrize(("name", "deals"), [("classic", 120_001), ("microsoft", 333)])
def test_seed_gives_the_same_result_whatever_the_jobs(name, deals):
    rules = RULE_SETS[name]
    alone = win_rate(rules, deals, seed=5)
    assert alone.deals == deals
    assert win_rate(rules, deals, seed=5, jobs=3) == alone != win_rate(rules, deals, seed=6)


def test_deals_that_outgrow_the_first_room_are_settled_in_a_larger_one(monkeypatch):
    expected = win_rate(RULE_SETS["one-pass"], 40)
    monkeypatch.setattr("games.solver.kernels.sampling.SMALL_BUDGET", 10)
    assert win_rate(RULE_SETS["one-pass"], 40) == expected
    monkeypatch.setattr(survey, "DEFAULT_BUDGET", 10)
    assert win_rate(RULE_SETS["one-pass"], 40).unknown > 0


def test_interval_is_wilsons_and_makes_room_for_unknown_deals():
    half = WinRate(deals=100, won=50, unknown=0, buried=0)
    assert (half.low, half.high) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    unsure = half._replace(unknown=10)
    assert (unsure.low, unsure.high) == pytest.approx((0.4038, 0.6906), abs=1e-4)
    assert (WinRate(5, 0, 0, 0).low, WinRate(5, 5, 0, 0).high) == (0, 1)
