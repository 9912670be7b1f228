"""A deal that someone has entered. Nothing is stored: its links carry its cards."""

from io import StringIO
from itertools import islice
from typing import NamedTuple
from urllib.parse import urlencode

from django.utils.formats import number_format
from django.utils.translation import gettext_lazy as _

from core import limits
from core.refusals import Refusal
from games.deals import pool, solver_pool
from games.decks import DeckFileError, read_decks
from games.engine import Position, Rules
from games.engine.cards import PACK
from games.refusals import engine_refusal
from games.solver import Solution, solve
from games.solver.counting import is_counting_game
from games.solver.solving import solve_for_player
from games.solving import look_alikes

MAX_LENGTH = 10_000
"""Of an entered deck, in characters. It is read in the web process, so it must be quick."""


class Entry(NamedTuple):
    dealt: Position
    given: int
    """How many cards were entered. The rest of the pack follows them, in the pack's order."""
    has_suits: bool
    """If not, those of ``dealt`` are made up, and links leave them out so as to say so too."""

    @property
    def is_whole(self) -> bool:
        return self.given == len(self.dealt.cards)

    @property
    def fields(self) -> dict[str, str]:
        """As the API and the links name it."""
        cards = map(str, self.dealt.cards[: self.given])
        deck = "".join(card if self.has_suits else card[0] for card in cards)
        return {"rules": str(self.dealt.rules), "deck": deck}

    def link(self, path: str = "/solve") -> str:
        return f"{path}?{urlencode(self.fields)}"


def read(deck: str, rules: str) -> Entry:
    """Every route starts here, so each checks again that the deal is not being played."""
    entry = _parse(deck, pool.parse_rules(rules))
    look_alikes.refuse_if_live(entry.dealt)
    return entry


def solution_of(entry: Entry, address: str) -> Solution:
    limits.SOLVER_WORK.spend(address)
    if entry.is_whole:
        return solver_pool.AWAITED.run(solve, entry.dealt, shortest=True)
    # The fewest draws through a stock that was made up would mean nothing.
    return solver_pool.AWAITED.run(solve_for_player, entry.dealt)


def too_long() -> Refusal:
    message = _("That is too long for one deal: over %(limit)s characters. Paste only the cards.")
    return Refusal("bad_deck", message, limit=number_format(MAX_LENGTH, force_grouping=True))


def _parse(text: str, rules: Rules) -> Entry:
    if len(text) > MAX_LENGTH:
        raise too_long()
    enough = rules.layout.pyramid_size if is_counting_game(rules) and rules.packs == 1 else 0
    try:
        deck, *others = islice(read_decks(StringIO(text, newline=None), rules, pyramid=enough), 2)
    except DeckFileError as fault:
        raise engine_refusal("bad_deck", fault) from None
    if others:
        message = _("Line %(line)d: a second deck starts here. Give one deck at a time.")
        raise Refusal("bad_deck", message, line=others[0].line)
    rest = [card for card in PACK if card not in deck.cards]
    return Entry(Position.deal([*deck.cards, *rest], rules), len(deck.cards), deck.has_suits)
