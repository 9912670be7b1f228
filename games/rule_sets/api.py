"""The rule sets and their layouts, with which a client can draw a table and predict moves."""

from typing import TypedDict

from django.http import HttpRequest
from django.urls import path

from core.api import Answer, endpoint
from games.deals import pool
from games.engine import RULE_SETS, Rules
from games.engine.rules import HOUSE_RULES
from games.rule_sets.table_rules import TableRules, table_rules
from games.rule_sets.words import rules_in_full, rules_title
from games.solver.rates import WINNABLE_SHARE


class RuleSetView(TableRules):
    """Rules as data, with their words in the caller's language."""

    title: str
    sentences: list[str]
    house_rules: list[str]
    winnable_share: float | None


class RuleSetList(TypedDict):
    rule_sets: list[RuleSetView]


@endpoint("GET")
def rule_sets(request: HttpRequest) -> Answer[RuleSetList]:
    """Every named rule set."""
    return Answer({"rule_sets": [*map(_view, RULE_SETS.values())]})


@endpoint("GET")
def rule_set(request: HttpRequest, rules: str) -> Answer[RuleSetView]:
    """One rule set, with any house rules."""
    return Answer(_view(pool.parse_rules(rules)))


def _view(rules: Rules) -> RuleSetView:
    return {
        **table_rules(rules),
        "title": rules_title(rules),
        "sentences": rules_in_full(rules),
        "house_rules": list(HOUSE_RULES[str(rules).partition(",")[0]]),
        "winnable_share": WINNABLE_SHARE.get(str(rules)),
    }


urlpatterns = [path("api/v1/rules", rule_sets), path("api/v1/rules/<rules>", rule_set)]
