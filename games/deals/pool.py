"""Makes deals, keeps a pool of winnable ones, and stores what the solver finds."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import transaction
from django.db.models import Count
from django.utils.translation import gettext_lazy as _

from core import limits, sql
from core.refusals import Refusal
from games import hooks, solver
from games.deals import grading, solver_pool
from games.engine import RULE_SETS, Move, Rules, commitment, new_seed, shuffle
from games.models import Deal
from games.refusals import engine_refusal
from games.solver import dealing

logger = logging.getLogger(__name__)

CLASSIC = RULE_SETS["classic"]
_TAKEN_FIELDS = [field.attname for field in Deal._meta.concrete_fields]
_TAKE = f"""UPDATE games_deal SET in_stock = FALSE WHERE id = (
    SELECT id FROM games_deal WHERE in_stock AND rules = %s ORDER BY id LIMIT 1
    FOR NO KEY UPDATE SKIP LOCKED) RETURNING {", ".join(_TAKEN_FIELDS)}"""


def parse_rules(text: str) -> Rules:
    try:
        return Rules.parse(text)
    except ValueError as fault:
        raise engine_refusal("bad_rules", fault) from None


def refuse_unless_classic(rules: str) -> None:
    if parse_rules(rules) != CLASSIC:
        raise Refusal("bad_rules", _("Puzzles and Race anyone are always Classic Pyramid."))


def winnable_deal(rules: Rules, address: str) -> Deal:
    """A fresh deal that is proved winnable. Call it outside a transaction: it may have to wait."""
    return _take_from_pool(rules) or store(rules, shuffle_until_winnable(rules, address))


def deal_at_once(rules: Rules) -> Deal | None:
    """As ``winnable_deal``, unless that would mean waiting for the solver."""
    return winnable_deal(rules, "") if rules == CLASSIC else _take_from_pool(rules)


def shuffle_until_winnable(rules: Rules, address: str) -> dealing.Dealt:
    if rules == CLASSIC:
        # Quick enough in plain Python that classic never depends on a worker or a compile.
        return dealing.winnable_deal(rules)
    limits.SOLVER_WORK.spend(address)
    try:
        return solver_pool.AWAITED.run(dealing.winnable_deal, rules)
    except dealing.NoDealFound:
        message = _(
            "No winnable deal turned up: very few are, under these rules. "
            "Try again, ease the rules, or play a plain shuffle."
        )
        raise Refusal("no_deal", message, 422) from None


def check_difficulty(difficulty: str, rules: Rules, winnable: bool) -> None:
    if difficulty not in grading.DIFFICULTIES:
        raise Refusal("bad_difficulty", _("A deal can be easy, medium or hard."))
    if rules != CLASSIC or not winnable:
        message = _("Only winnable deals of Classic, with no house rules, have a difficulty.")
        raise Refusal("bad_difficulty", message)


def shuffle_until_graded(difficulty: str, address: str) -> dealing.GradedDeal:
    """Grading is plain Python, which would hold the GIL of a process that relays moves."""
    limits.SOLVER_WORK.spend(address)
    return solver_pool.AWAITED.run(grading.deal_of_difficulty, difficulty)


def plain_deal(rules: Rules) -> Deal:
    deal = _shuffled(rules, new_seed())
    if rules == CLASSIC:
        solution = solver.solve(deal.position)
        deal.verdict, deal.line = solution.verdict, _checked_line(deal, solution.moves)
    deal.save()
    return deal


def proven_deal(rules: Rules, seed: str, moves: Iterable[Move], **fields: object) -> Deal:
    """An unsaved deal that was chosen for being winnable, with the line that shows it."""
    deal = _shuffled(rules, seed, chosen_winnable=True, verdict=Deal.Verdict.WINNABLE, **fields)
    deal.line = _checked_line(deal, moves)
    return deal


def search(deal: Deal, solvers: solver_pool.SolverPool) -> None:
    """Find and store the deal's verdict and best line, as far as the solver's budget allows."""
    if deal.searched:
        return
    solution = solver.Solution("unknown")
    with skip_on_crash(deal):
        found = solvers.run(solver.solve, deal.position, shortest=True)
        _checked_line(deal, found.moves)
        solution = found
    _store_solution(deal, solution)


@contextmanager
def skip_on_crash(deal: Deal) -> Iterator[None]:
    """A deal that breaks the solver would break it every time, and hold up all behind it."""
    try:
        yield
    except Exception as fault:
        if isinstance(fault, Refusal) and not isinstance(fault, solver_pool.Crashed):
            raise
        logger.exception("The solver failed on deal %d, which is passed over", deal.pk)


def _store_solution(deal: Deal, solution: solver.Solution) -> None:
    deal.searched, before = True, deal.verdict
    if solution.verdict != "unknown" or not deal.verdict:
        deal.verdict = solution.verdict
    if solution.moves and (not deal.line or len(solution.moves) <= len(deal.winning_moves)):
        deal.line = " ".join(map(str, solution.moves))
        deal.fewest_moves = len(solution.moves) if solution.shortest else None
    found = {field: getattr(deal, field) for field in ("verdict", "line", "fewest_moves")}
    with transaction.atomic():
        if Deal.objects.filter(pk=deal.pk, searched=False).update(searched=True, **found):
            hooks.solve_deal(deal, deal.verdict != before)


def search_next() -> bool:
    """Search one deal that has been dealt, those with no verdict first. False if none waits."""
    deal = Deal.objects.filter(in_stock=False, searched=False).order_by("verdict", "id").first()
    if deal is None:
        return False
    try:
        search(deal, solver_pool.AHEAD)
    except solver_pool.TimedOut:
        logger.error("The solver hung on deal %d, which is passed over", deal.pk)
        _store_solution(deal, solver.Solution("unknown"))
    return True


def refill_next() -> bool:
    """Add a deal for the rule set that has fewest. False if the pool is full, or none could be."""
    pooled = Deal.objects.filter(in_stock=True).values_list("rules").annotate(Count("id"))
    counts = dict.fromkeys(RULE_SETS, 0) | dict(pooled)
    name = min(RULE_SETS, key=lambda each: counts[each])
    if counts[name] >= settings.DEAL_POOL_SIZE:
        return False
    try:
        dealt = solver_pool.AHEAD.run(dealing.winnable_deal, RULE_SETS[name])
    except dealing.NoDealFound:
        return True
    except solver_pool.Failure:
        return False  # It is logged, and the deals that wait for a search get their turn.
    store(RULE_SETS[name], dealt, in_stock=True)
    return True


def store(rules: Rules, dealt: dealing.Dealt | dealing.GradedDeal, **fields: object) -> Deal:
    deal = proven_deal(rules, dealt.seed, dealt.moves, **fields)
    deal.save()
    return deal


def _take_from_pool(rules: Rules) -> Deal | None:
    rows = sql.run(_TAKE, str(rules))
    return Deal.from_db("default", _TAKEN_FIELDS, rows[0]) if rows else None


def _shuffled(rules: Rules, seed: str, **fields: object) -> Deal:
    cards = " ".join(map(str, shuffle(seed, rules.packs)))
    return Deal(rules=str(rules), seed=seed, commitment=commitment(seed), cards=cards, **fields)


def _checked_line(deal: Deal, moves: Iterable[Move] | None) -> str:
    line = list(moves or ())
    if line and not deal.position.after(line).is_won:
        raise ValueError(f"The line found for {deal} does not win it.")
    return " ".join(map(str, line))
