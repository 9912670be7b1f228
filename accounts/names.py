"""Players' names: what may be chosen, and the ones that guests are given."""

import re
import secrets
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

MIN_LENGTH, MAX_LENGTH = 3, 20
LENGTHS = {"min": MIN_LENGTH, "max": MAX_LENGTH}
TAKEN = _("That name is taken, or looks too like one that is.")

# What real names have between their letters. Persian and Indic spelling needs the joiners.
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
_PUNCTUATION = "_-.'’\N{MIDDLE DOT}\N{KATAKANA MIDDLE DOT}\N{TIBETAN MARK INTERSYLLABIC TSHEG}"
# Unicode files these under letters and marks, but they draw nothing.
_BLANK = re.compile(
    r"[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
# Over the kinds of a name's characters. Four marks on a letter are enough for any script.
_WORD = r"(?:LM{0,4}(?:JM{0,2})?|D|P)+"
_SPELLING = re.compile(rf"{_WORD}(?: {_WORD})*")

# fmt: off
_ADJECTIVES = (
    "Amber", "Bold", "Bright", "Calm", "Clever", "Copper", "Dapper", "Eager", "Gentle", "Golden",
    "Happy", "Jade", "Jolly", "Keen", "Kind", "Lucky", "Merry", "Nimble", "Noble", "Patient",
    "Plucky", "Quick", "Quiet", "Sandy", "Silver", "Steady", "Sunny", "Swift", "Wise", "Witty",
)
_NOUNS = (
    "Acacia", "Camel", "Caracal", "Cedar", "Comet", "Crane", "Dune", "Egret", "Falcon", "Fennec",
    "Gazelle", "Gecko", "Heron", "Hoopoe", "Ibex", "Ibis", "Jerboa", "Kestrel", "Lark", "Lotus",
    "Lynx", "Oasis", "Oryx", "Owl", "Palm", "Papyrus", "Reed", "Scarab", "Scribe", "Sphinx",
)
# fmt: on


def guest_name(digits: int = 2) -> str:
    number = secrets.randbelow(9 * 10 ** (digits - 1)) + 10 ** (digits - 1)
    return f"{secrets.choice(_ADJECTIVES)}{secrets.choice(_NOUNS)}{number}"


def name_of_deleted(user_id: int) -> str:
    """Nobody can choose it, as no name may have a ``#``."""
    return f"Deleted #{user_id}"


def name_key(name: str) -> str:
    """The same text for a name in any case."""
    return unicodedata.normalize("NFKC", name).casefold()


def validate_name(name: str) -> None:
    """Refuse what cannot be a name. No word is refused: moderators deal with rude ones."""
    name = unicodedata.normalize("NFKC", name)
    if not MIN_LENGTH <= len(name) <= MAX_LENGTH:
        raise ValidationError(_("A name has %(min)d to %(max)d characters."), "length", LENGTHS)
    kinds = "".join(map(_kind, name))
    if not _SPELLING.fullmatch(kinds):
        message = _("Use letters of any script, digits, single spaces and _ - . ' only.")
        raise ValidationError(message, "invalid")
    if name.lstrip("_") == "" or _kind(name.lstrip("_")[0]) not in "LD":
        raise ValidationError(_("Start the name with a letter or a digit."), "invalid")


def _kind(character: str) -> str:
    if character == " ":
        return " "
    if character in _JOINERS:
        return "J"
    if character in _PUNCTUATION:
        return "P"
    if _BLANK.match(character):
        return "?"
    category = unicodedata.category(character)
    return "L" if category[0] == "L" else {"Mn": "M", "Mc": "M", "Nd": "D"}.get(category, "?")
