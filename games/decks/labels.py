"""What a label or a JSON key says of the cards after it."""

import re
from typing import NamedTuple

from games.decks.text import DeckFileError
from games.engine.phrases import gettext as _

# With the words of the site's languages. A # stands for a number.
_PILES = {
    "stock": "(stock|talon|draw|rest|remaining|stapel|mazo|pioche)( ?pile| deck)?",
    "waste": "(waste|discards?|foundations?|ablage|descarte|défausse)( ?pile)?",
    "layout": "tableau|layout|board",
    "pyramid": "pyramide?|pirámide",
    "peaks": "(tri ?)?peaks",
    "columns": "columns",
    "row": "(pyramid )?(row|reihe|fila|rangée)( #)?|r #|peak",
    "column": "(column|col|spalte|columna|colonne)( #)?|(pile|tableau) #",
    "deck": "deck",
    "elsewhere": "reserves?|(free ?)?cells|hole",
}
_OTHERS = {
    "number": "((position|line|no) )?#",
    "name": r"(.* )?(deck|deal|game|hand)s?( .*)?",
}
_KIND = re.compile("|".join(f"(?P<{kind}>{words})" for kind, words in (_PILES | _OTHERS).items()))
_SAYS_NOTHING = re.compile(
    r"^\s*\d+[.)](?=\s*\w)|\(\d+\)"
    r"|\b(\d+ cards|cards?|the|empty|none|in (the )?(draw(ing)? )?order( drawn)?|top first)\b"
)
_MAX_NAMED = 40


class Label(NamedTuple):
    text: str
    line: int
    kind: str
    """A key of ``_PILES`` or ``_OTHERS``; else ``unknown`` before a colon, or ``title``."""
    number: int | None = None

    @property
    def is_pile(self) -> bool:
        return self.kind in _PILES

    @property
    def name(self) -> str:
        return (self.text.partition(":")[0] if self.is_pile else self.text).strip()[:_MAX_NAMED]

    def unplaced(self) -> DeckFileError:
        return DeckFileError(
            _(
                "Line %(line)d: the label %(label)r has no place in a deal under these rules. "
                "Check the rules, or use labels such as Row 1: and Stock:.",
                line=self.line,
                label=self.name,
            )
        )


def label_of(text: str, line: int, otherwise: str = "unknown") -> Label:
    words = re.findall(r"[^\W\d_]+|[0-9]{1,9}|[?\d]", _SAYS_NOTHING.sub(" ", text.lower()))
    known = _KIND.fullmatch(" ".join("#" if word.isdecimal() else word for word in words))
    if text.strip().lower() == "cards":
        return Label(text, line, "deck")
    number = next((int(word) for word in words if word.isdecimal()), None)
    return Label(text, line, (known and known.lastgroup) or otherwise, number)
