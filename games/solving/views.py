"""The pages: entering a deal, its answer, and playing it with hints."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _

from accounts.players import personal_page
from core.addresses import client_address
from core.crawlers import is_crawler, preview_only
from core.refusals import Refusal
from games.analysis.explaining import explainer_for
from games.deals import solver_pool
from games.engine import RULE_SETS
from games.engine.rules import HOUSE_RULES
from games.links import origin_of
from games.practice.views import practice_table
from games.review.reviews import reason_view
from games.rule_sets.table_rules import rules_context, table_rules
from games.rule_sets.words import rule_sets
from games.solver.solution import as_json
from games.solving import entries


@personal_page
def solve(request: HttpRequest) -> HttpResponse:
    if "deck" in _asked(request):
        return preview_only(request) if is_crawler(request) else _answer(request, _entry(request))
    layouts = {name: table_rules(rules) for name, rules in RULE_SETS.items()}
    sets = [(each, HOUSE_RULES[each.name]) for each in rule_sets()]
    limit = {"length": entries.MAX_LENGTH, "message": entries.too_long().message}
    context = {"rule_sets": sets, "layouts": layouts, "limit": limit, "pass_counts": range(1, 5)}
    return render(request, "solving/enter.html", context)


@personal_page
def play(request: HttpRequest) -> HttpResponse:
    entry = _entry(request)
    return practice_table(
        request, entry.fields, entry.dealt, [], hints="/api/v1/solve/hint", solution=entry.link()
    )


def _asked(request: HttpRequest) -> dict[str, str]:
    """Mail and chat programs escape a link's ``&``, or add a query of their own after a ``?``."""
    fields = request.GET.dict().items()
    return {name.removeprefix("amp;"): value.partition("?")[0] for name, value in fields}


def _entry(request: HttpRequest) -> entries.Entry:
    asked = _asked(request)
    try:
        return entries.read(asked.get("deck", ""), asked.get("rules", "classic"))
    except Refusal as refusal:
        if refusal.code != "bad_deck":
            raise
    # Whoever opens a link typed no line that a fault could be shown in.
    raise Refusal(
        "bad_deck", _("That link does not hold a whole deal. It may have been cut short.")
    )


def _answer(request: HttpRequest, entry: entries.Entry) -> HttpResponse:
    dealt, reason = entry.dealt, None
    solution = entries.solution_of(entry, client_address(request))
    if solution.verdict == "unwinnable":
        explainer = explainer_for(dealt.rules)
        proof = solver_pool.AWAITED.run(explainer.find_proof, dealt)
        reason = explainer.why_unwinnable(dealt, proof)
    page = {
        **as_json(solution),
        **entry.fields,
        "cards": [*map(str, dealt.cards)],
        "shown": "".join(map(str, dealt.cards[: entry.given])),
        "is_whole": entry.is_whole,
        "has_suits": entry.has_suits,
        "reason": reason and reason_view(reason),
        "url": origin_of(request) + entry.link(),
        "play": entry.link("/solve/play"),
    }
    return render(request, "solving/answer.html", {**rules_context(dealt.rules), "page": page})
