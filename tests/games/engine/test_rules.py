from itertools import product

import pytest

from games.engine import RULE_SETS, Rules


@pytest.mark.parametrize(
    ("typed", "spelling"),
    [
        *((name, name) for name in RULE_SETS),
        ("one-pass,overlap", "classic,passes=1,overlap"),
        ("classic,passes=1", "one-pass"),
        ("relaxed,passes=4", "classic,passes=4"),
        ("relaxed,passes=unlimited", "classic"),
        ("relaxed,open-stock", "microsoft"),
        ("classic,clear-all,open-stock,passes=1", "traditional"),
        ("traditional,overlap", "classic,passes=1,open-stock,overlap,clear-all"),
        (" Classic , Overlap ", "classic,overlap"),
    ],
)
def test_rules_have_one_spelling(typed, spelling):
    assert str(Rules.parse(typed)) == spelling


def test_every_house_rule_reads_back_from_its_spelling():
    for passes, *flags in product([1, 2, 3, 4, None], *[[False, True]] * 3):
        rules = Rules(passes=passes, open_stock=flags[0], overlap=flags[1], clear_all=flags[2])
        assert Rules.parse(str(rules)) == rules


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "Unknown rule set"),
        ("klondike", "Unknown rule set 'klondike'"),
        ("classic,", "Unknown house rule"),
        ("classic,passes=5", "Unknown house rule 'passes=5'"),
        ("classic,passes=1,passes=2", "two different numbers of passes"),
        *(
            (f"{name},overlap", "take no house rules")
            for name in ("par", "tuts-tomb", "giza", "double")
        ),
    ],
)
def test_bad_rules_are_refused_with_the_cause(typed, cause):
    with pytest.raises(ValueError, match=cause):
        Rules.parse(typed)
